// The record is sent without waiting for the solver to look at lost deals. This fills in the streaks that it finds.

import { siteRoot } from "../shared/elements.js";

/** @returns {Promise<boolean>} Whether there is more to come. */
async function fillInStreaks() {
  const response = await fetch(`${siteRoot()}/me/streaks`);
  /** @type {{ is_checking: boolean, streaks: Record<string, number[]> }} */
  const answer = await response.json();
  for (const [game, streaks] of Object.entries(answer.streaks)) {
    document.querySelectorAll(`#record-${game} [data-streak]`).forEach((figure, index) => {
      figure.textContent = String(streaks[index]);
    });
  }
  return answer.is_checking;
}

async function followChecks() {
  while (await fillInStreaks());
  // It keeps its room, so that the buttons below do not move under a finger.
  document.getElementById("checking")?.style.setProperty("visibility", "hidden");
}

// If the server is out of reach, the line that says that streaks may grow stays, and stays true.
followChecks().catch(() => undefined);

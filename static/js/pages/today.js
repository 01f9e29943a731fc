// A page that speaks of today says in data-today which date the server took that to be.
import { tellTimeZone } from "../shared/elements.js";

const LOOK_EVERY = 60_000;

function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The page is fetched again if it was written before the server knew the zone, or has stayed open past midnight. */
export function keepToday() {
  const cookiesBefore = document.cookie;
  tellTimeZone();
  const shown = document.querySelector("[data-today]")?.getAttribute("data-today");
  if (!shown) return;
  // A date that differs for any other reason, such as a wrong clock, would differ after a reload too.
  const isNewZone = document.cookie.split("; ").some((cookie) => !cookiesBefore.split("; ").includes(cookie));
  if (isNewZone && shown !== localDate()) location.reload();

  const loadedOn = localDate();
  const reloadIfNewDay = () => {
    const isTyping = document.activeElement instanceof HTMLInputElement;
    if (localDate() !== loadedOn && !document.hidden && !isTyping) location.reload();
  };
  document.addEventListener("visibilitychange", reloadIfNewDay);
  setInterval(reloadIfNewDay, LOOK_EVERY);
}

"""How soon the table shows a tap, on a quick link and on a slow one: uv run -m benchmarks.table"""

import statistics
import tempfile
import time

from playwright.sync_api import sync_playwright

from app.rules import GAMES, History, moves_by_card
from app.rules.judge import leading_card
from tests.support.chromium import QUIET, installed_chromium
from tests.support.link import link_to
from tests.support.servers import kabal_process
from tests.support.table import Table
from tests.support.taps import tapped

from .machine import machine

GAME = GAMES["freecell"]
DEALS = range(1, 7)
MOVES_IN_A_DEAL = 10
TAPS_A_SECOND = 3
LATENCIES = (0, 0.3)

# For each release: the milliseconds until it has been dealt with, and whether the first frame after it shows the move.
WATCH = """
window.taps = [];
const count = () => document.getElementById("move-count").textContent;
addEventListener("pointerup", () => { window.began = [performance.now(), count()]; }, { capture: true });
addEventListener("pointerup", () => {
  const [at, before] = window.began;
  const took = performance.now() - at;
  requestAnimationFrame(() => taps.push([took, count() !== before]));
});
"""


def one_tap_moves(deal):
    """Moves that take one tap each, and never the same card twice running."""
    history = History.start(GAME, deal)
    last_card = None
    while history.cursor < MOVES_IN_A_DEAL:
        position = history.position
        taps = [tapped(position, card, moves) for card, moves in moves_by_card(position).items() if card != last_card]
        move = next(filter(None, taps), None)
        if move is None:
            return
        last_card = leading_card(position, move)
        yield last_card
        history = history.play(move)


def play(browser, link, deal):
    """The taps as the page saw them, and how many of their moves were stored."""
    with browser.new_context(base_url=link.address, viewport={"width": 1280, "height": 800}) as profile:
        table = Table(profile.new_page())
        table.page.add_init_script(WATCH)
        table.open(GAME.id, deal).wait_for_copy()
        for card in one_tap_moves(deal):
            due = time.monotonic() + 1 / TAPS_A_SECOND
            box = table.box(table.card(card))
            table.page.mouse.click(box["x"] + 20, box["y"] + 10)
            time.sleep(max(0, due - time.monotonic()))
        table.expect_all_sent()
        return table.page.evaluate("taps"), int(table.board.get_attribute("data-move-count"))


def main():
    taps = {latency: [] for latency in LATENCIES}
    stored = dict.fromkeys(LATENCIES, 0)
    with (
        tempfile.TemporaryDirectory() as folder,
        kabal_process(f"sqlite:///{folder}/k.db") as server,
        link_to(server.address) as link,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET) as browser,
    ):
        for deal in DEALS:
            for link.latency in LATENCIES:
                made, count = play(browser, link, deal)
                taps[link.latency] += made
                stored[link.latency] += count

    print("| Latency, ms | Taps | Shown in the next frame | Stored | Median ms to read and draw | Ratio |")
    print("|---|---|---|---|---|---|")
    medians = {latency: statistics.median(took for took, _ in made) for latency, made in taps.items()}
    for latency, made in taps.items():
        counts = f"{len(made)} | {sum(is_shown for _, is_shown in made)} | {stored[latency]}"
        print(f"| {latency * 1000:.0f} | {counts} | {medians[latency]:.1f} | {medians[latency] / medians[0]:.2f} |")


if __name__ == "__main__":
    print(machine())
    main()

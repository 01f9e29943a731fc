"""Frames a second in a drag and in a win, with the CPU slowed four times: uv run -m benchmarks.frames

It counts the frames that Chromium draws, from its trace. The baseline is the same table with one small icon turning.
"""

import json
import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.support.celebration import FIGURES, choose_figure
from tests.support.chromium import QUIET, installed_chromium
from tests.support.servers import kabal_process
from tests.support.table import DESKTOP, PHONE, Table
from tests.support.wins import line_to_finish

from .machine import machine

SLOWDOWN = 4
SECONDS = 5
# One deck and two.
GAMES = ("yukon", "double-yukon")

TURN_ICON = """() => {
  document.querySelector(".home img").animate({ rotate: ["0turn", "1turn"] }, { duration: 1000, iterations: 99 });
}"""
# The test driver cannot move the mouse as often as a hand does, so the page is sent the events directly.
CIRCLE_WITH_POINTER = """() => requestAnimationFrame(function move(time) {
  const clientX = innerWidth * (0.5 + 0.35 * Math.cos(time / 300));
  const clientY = innerHeight * (0.35 + 0.2 * Math.sin(time / 300));
  document.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
  requestAnimationFrame(move);
})"""


def turn_icon(table, game):
    table.open(game, 2).page.evaluate(TURN_ICON)


def drag(table, game):
    """The face-up cards of the last column are carried round the table, with a new place in every frame."""
    position = table.open(game, 2).history.position
    column = position.game.column_names[-1]
    table.page.mouse.move(*table.point(table.at(column, position.face_down(column))))
    table.page.mouse.down()
    table.page.evaluate(CIRCLE_WITH_POINTER)
    table.page.wait_for_selector("[data-ui-dragged]")


def win(table, game, figure):
    choose_figure(table.page, figure)
    table.open(game, *line_to_finish(game)).button("Finish").click()
    table.page.wait_for_selector("[data-ui-celebrating]")


def frame_rate(browser, address, size, begin, *arguments):
    with browser.new_context(base_url=address, viewport={"width": size[0], "height": size[1]}) as profile:
        page = profile.new_page()
        device = profile.new_cdp_session(page)
        begin(Table(page), *arguments)
        device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
        time.sleep(SECONDS)
        events = json.loads(browser.stop_tracing())["traceEvents"]
    microseconds = sorted(event["ts"] for event in events if event["name"] == "DrawFrame")
    return 1e6 * (len(microseconds) - 1) / (microseconds[-1] - microseconds[0])


def main():
    print("| Screen | Game | Baseline | Drag | Ratio | Slowest win | Ratio |")
    print("|---|---|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        kabal_process(f"sqlite:///{folder}/k.db", rate_limit=0) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET) as browser,
    ):
        for size in (PHONE, DESKTOP):
            for game in GAMES:
                setting = (browser, server.address, size)
                baseline = frame_rate(*setting, turn_icon, game)
                dragging = frame_rate(*setting, drag, game)
                winning = min(frame_rate(*setting, win, game, figure) for figure in FIGURES)
                figures = " | ".join(f"{rate:.0f} | {rate / baseline:.2f}" for rate in (dragging, winning))
                print(f"| {size[0]}x{size[1]} | `{game}` | {baseline:.0f} | {figures} |", flush=True)


if __name__ == "__main__":
    print(machine())
    main()

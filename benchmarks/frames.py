"""Frames a second in a drag and in a win, with the CPU slowed four times: uv run -m benchmarks.frames"""

import math
import statistics
import tempfile
import time
from itertools import pairwise

from playwright.sync_api import sync_playwright

from tests.support.celebration import FIGURES, choose_figure
from tests.support.chromium import QUIET, installed_chromium
from tests.support.servers import kabal_process
from tests.support.table import DESKTOP, PHONE, Table
from tests.support.wins import line_to_finish

from .machine import machine

SLOWDOWN = 4
SECONDS = 4
# One deck and two.
GAMES = ("yukon", "double-yukon")

COUNT_FRAMES = """() => {
  const frames = (window.frameTimes = []);
  const note = (time) => frames === window.frameTimes && frames.push(time) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""


def frame_times(table, work):
    """When each frame began while `work` was done, in milliseconds."""
    device = table.page.context.new_cdp_session(table.page)
    device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    work(lambda: table.page.evaluate(COUNT_FRAMES))
    return table.page.evaluate("() => { const frames = frameTimes; frameTimes = null; return frames; }")


def at_rest(table, game):
    def wait(begin):
        begin()
        table.page.wait_for_timeout(SECONDS * 1000)

    return frame_times(table.open(game, 2), wait)


def dragging(table, game):
    """The face-up cards of the last column are carried round the table, with a new place in every frame."""
    position = table.open(game, 2).history.position
    column = position.game.column_names[-1]
    table.rest()
    start = table.point(table.at(column, position.face_down(column)))
    width, height = table.page.viewport_size.values()

    def carry(begin):
        table.page.mouse.move(*start)
        table.page.mouse.down()
        begin()
        began = time.monotonic()
        while (passed := time.monotonic() - began) < SECONDS:
            table.page.mouse.move(
                width * (0.5 + 0.35 * math.cos(3 * passed)), height * (0.35 + 0.2 * math.sin(3 * passed))
            )

    return frame_times(table, carry)


def winning(table, game, figure):
    choose_figure(table.page, figure)
    table.open(game, *line_to_finish(game))

    def watch(begin):
        table.button("Finish").click()
        table.page.wait_for_selector("[data-ui-celebrating]")
        begin()
        table.page.wait_for_selector("[data-ui-celebrating]", state="detached")

    return frame_times(table, watch)


def rate(times):
    return 1000 * (len(times) - 1) / (times[-1] - times[0])


def main():
    print("| Screen | Game | What | Frames a second | Of the rate at rest | Slowest frame in 20, ms |")
    print("|---|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        kabal_process(f"sqlite:///{folder}/k.db", rate_limit=0) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET) as browser,
    ):

        def measure(size, scene, *arguments):
            with browser.new_context(
                base_url=server.address, viewport={"width": size[0], "height": size[1]}
            ) as profile:
                return scene(Table(profile.new_page()), *arguments)

        for size in (DESKTOP, PHONE):
            for game in GAMES:
                resting = rate(measure(size, at_rest, game))
                wins = [measure(size, winning, game, figure) for figure in FIGURES]
                for what, times in (
                    ("a drag", measure(size, dragging, game)),
                    ("the slowest win", min(wins, key=rate)),
                ):
                    slow = statistics.quantiles([later - earlier for earlier, later in pairwise(times)], n=20)[-1]
                    figures = f"{rate(times):.0f} | {rate(times) / resting:.2f} | {slow:.0f}"
                    print(f"| {size[0]}x{size[1]} | `{game}` | {what} | {figures} |", flush=True)


if __name__ == "__main__":
    print(machine())
    main()

"""What one greedy player at the school's address costs the others."""

import time

from ..server import wait_until_idle
from . import school
from .browser import Browser, Site
from .hog_player import GAMES_TO_REVIEW, REPLAY_MOVES, HogPlayer, prepare_supplies
from .launching import idle_server, new_sqlite
from .report import milliseconds


def measure(options, report):
    supplies = prepare_supplies(options)
    report.begin(
        "hog",
        f"{school.conditions(options)} Then they do so again, while one more player there reviews {GAMES_TO_REVIEW} "
        f"games of four-suit Spider in turn, imports {len(supplies.file) / 1e6:.1f} MB with "
        f"{supplies.deals_in_file:,} new attempts each time, and opens {options.links} replays of {REPLAY_MOVES:,} "
        f"moves in turn. That goes on until an import has ended, or for {options.longest} s.",
    )
    with new_sqlite() as url, idle_server(options.checkout, url) as server:
        hog = HogPlayer(server.address, supplies)
        hog.store_games()
        site = Site(server.address)
        browsers = [Browser(site) for _ in range(options.pupils)]
        alone = site.tally
        site.run(school.hold_lesson(browsers, options))
        wait_until_idle(server)

        beside = site.new_tally()
        began = time.monotonic()

        def may_end():
            return hog.has_imported() or time.monotonic() > began + options.longest

        with hog.running():
            site.run(school.hold_lesson(browsers, options, may_end))
            hog_tally, done = hog.stop()
        seconds = time.monotonic() - began

    report.answers(alone, "alone: ")
    report.answers(beside, "beside the hog: ")
    report.answers(hog_tally, "the hog: ")
    report.figure(f"what the hog finished in {seconds:.0f} s", f"{done['reviews']} reviews, {done['replays']} replays")
    report.target("its whole imports in that time", done["imports"], "at least 1", done["imports"] > 0)
    report.no_errors(alone, "alone: ")
    report.no_errors(beside, "beside the hog: ")
    before = alone.percentile("move", 95)
    after = beside.percentile("move", 95)
    figure = f"{milliseconds(after)} against {milliseconds(before)}: {after / before:.2f} times"
    report.target("95th percentile of the others’ moves", figure, "at most 3 times", after <= 3 * before)

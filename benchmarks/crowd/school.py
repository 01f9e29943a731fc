"""A class behind one address, who all use the coach."""

import asyncio
import random
import time
from collections import Counter

from ..tables import percent
from .browser import Browser, Site
from .launching import idle_server, new_sqlite
from .lines import MIX_IN_WORDS
from .pupil import PACE, Pupil
from .report import listed

ARRIVAL_SECONDS = 10


async def hold_lesson(browsers, options, may_end=lambda: True):
    """Returns how often the coach gave each verdict."""
    began = time.monotonic()
    verdicts = Counter()

    def is_over():
        return time.monotonic() > began + ARRIVAL_SECONDS + options.seconds and may_end()

    async with asyncio.TaskGroup() as tasks:
        for number, browser in enumerate(browsers):
            chance = random.Random(f"{options.seed} pupil {number}")
            pupil = Pupil(browser, chance, tasks, verdicts)
            tasks.create_task(pupil.play(began + chance.uniform(0, ARRIVAL_SECONDS), is_over))
    return verdicts


def conditions(options):
    return (
        f"{options.pupils} players at one address arrive over {ARRIVAL_SECONDS} s and play for {options.seconds} s "
        f"more ({MIX_IN_WORDS}). Each moves every {PACE} s with a check after every move, follows a hint every tenth "
        "move (a quarter of them fair), and takes a new deal every 30 moves or when the game ends."
    )


def measure(options, report):
    report.begin("school", conditions(options))
    with new_sqlite() as url, idle_server(options.checkout, url) as server:
        site = Site(server.address)
        browsers = [Browser(site) for _ in range(options.pupils)]
        verdicts = site.run(hold_lesson(browsers, options))

    report.answers(site.tally)
    report.figure("verdicts", listed(verdicts))
    report.no_errors(site.tally)
    in_time = site.tally.share_within(["hint", "fair-hint"], seconds=1)
    report.target("hints of both kinds within a second", percent(in_time), "95 %", in_time >= 0.95)

"""A thousand newcomers at one address, on one process."""

import asyncio
import random
import time

from ..server import cpu_seconds
from ..tables import percent
from .browser import Browser, Site
from .launching import idle_server, new_sqlite
from .line_player import LinePlayer
from .lines import MIX_IN_WORDS, random_line
from .pupil import PACE, sleep_until
from .report import milliseconds
from .usage import peak_megabytes


def measure(options, report):
    report.begin(
        "thousand",
        f"{options.players:,} newcomers at one address each open a deal of their own ({MIX_IN_WORDS}) within "
        f"{options.arrival} s. They move every {PACE} s from then on, until {options.seconds} s after the last came.",
    )
    most_moves = (options.arrival + options.seconds) // PACE + 1
    lines = [random_line(f"{options.seed} line {number}", most_moves) for number in range(options.players)]
    with new_sqlite() as url, idle_server(options.checkout, url) as server:
        site = Site(server.address)
        began = time.monotonic()
        server_before = cpu_seconds(server)
        clients_before = time.process_time()
        site.run(_play(site, lines, options))
        seconds = time.monotonic() - began
        report.figure("the server’s share of a core", percent((cpu_seconds(server) - server_before) / seconds))
        report.figure("the clients’ share of a core", percent((time.process_time() - clients_before) / seconds))
        report.figure("peak resident memory", f"{peak_megabytes(server):.0f} MB")

    report.answers(site.tally)
    report.no_errors(site.tally)
    slow = site.tally.percentile("move", 99)
    report.target("99th percentile of moves", milliseconds(slow), "under 250 ms", slow < 0.25)


async def _play(site, lines, options):
    chance = random.Random(options.seed)
    began = time.monotonic()
    until = began + options.arrival + options.seconds
    async with asyncio.TaskGroup() as tasks:
        for line in lines:
            player = LinePlayer(Browser(site), line)
            tasks.create_task(_arrive_and_play(player, began + chance.uniform(0, options.arrival), until, tasks))


async def _arrive_and_play(player, due, until, tasks):
    while due < until:
        await sleep_until(due)
        page = await player.browser.get("table", player.line.table, due=due)
        due = time.monotonic() + PACE
        if page.is_good:
            tasks.create_task(player.browser.fetch_grade(page))
            break
    await player.move_steadily(due, until)

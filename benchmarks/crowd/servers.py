"""One server and then two on one PostgreSQL, with every player asking the servers in turn."""

import asyncio
import random
import time
from contextlib import ExitStack, closing
from itertools import count
from typing import NamedTuple

from tests.support.postgres import Postgres

from ..server import cpu_seconds
from .browser import NETWORK, Browser, Site
from .launching import idle_server
from .line_player import LinePlayer
from .lines import MIX_IN_WORDS, random_line
from .pupil import PACE
from .tally import Tally
from .usage import postgres_cpu_seconds

SATURATING_PLAYERS = 32
MOVES_IN_A_GAME = 100
WARM_UP_SECONDS = 3
_LINES = 100


class Window(NamedTuple):
    tally: Tally
    moves_a_second: float
    # These are CPU seconds for each move.
    kabal: float
    postgres: float
    clients: float


def measure(options, report):
    report.begin(
        "servers",
        f"PostgreSQL has fsync on, and shares the machine with the servers and the clients. {SATURATING_PLAYERS} "
        f"players move without a pause, and then {options.rate * PACE} move every {PACE} s, for {options.window} s "
        f"each ({MIX_IN_WORDS}). They come from many addresses, so that the limits do not set the pace.",
    )
    length = max(MOVES_IN_A_GAME, options.window)
    lines = [random_line(f"{options.seed} line {number}", length) for number in range(_LINES)]
    with closing(Postgres(fsync=True)) as postgres:
        one = _measure_servers(1, postgres, lines, options, report)
        two = _measure_servers(2, postgres, lines, options, report)
    for load in one:
        kabal = two[load].kabal / one[load].kabal
        database = two[load].postgres / one[load].postgres
        report.figure(
            f"CPU for a move, two servers against one, {load}", f"Kabal {kabal:.2f}, PostgreSQL {database:.2f}"
        )


def _measure_servers(number, postgres, lines, options, report):
    url = postgres.new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(idle_server(options.checkout, url)) for _ in range(number)]
        site = Site(*(server.address for server in servers))
        newcomers = _newcomers(site, lines)

        def window(load):
            return _measure_window(site, servers, postgres, load)

        warm_up = site.tally
        site.run(_saturate(newcomers, WARM_UP_SECONDS))
        # A player's first move stores the player too, which would weigh too much in a short window.
        players = [next(newcomers) for _ in range(options.rate * PACE)]
        site.run(_make_first_moves(players))
        windows = {
            "saturated": window(_saturate(newcomers, options.window)),
            f"at {options.rate} moves a second": window(_move_steadily(players, options)),
        }

    name = "one server" if number == 1 else "two servers"
    report.no_errors(warm_up, f"{name}, warming up: ")
    for load, each in windows.items():
        prefix = f"{name}, {load}: "
        report.figure(f"{prefix}moves a second", f"{each.moves_a_second:.0f}")
        report.answers(each.tally, prefix)
        costs = [f"{seconds * 1e6:,.0f} µs" for seconds in (each.kabal, each.postgres, each.clients)]
        report.figure(f"{prefix}CPU for a move", "Kabal {}, PostgreSQL {}, the clients {}".format(*costs))
        report.no_errors(each.tally, prefix)
    return windows


def _measure_window(site, servers, postgres, load):
    def cpu():
        return sum(map(cpu_seconds, servers)), postgres_cpu_seconds(postgres), time.process_time()

    tally = site.new_tally()
    before = cpu()
    began = time.monotonic()
    site.run(load)
    seconds = time.monotonic() - began
    moves = tally.successes("move") or float("nan")
    costs = [(end - start) / moves for start, end in zip(before, cpu(), strict=True)]
    return Window(tally, moves / seconds, *costs)


def _newcomers(site, lines):
    for number in count():
        yield LinePlayer(Browser(site, f"{NETWORK}.{number % 250 + 1}"), lines[number % len(lines)])


async def _make_first_moves(players):
    for player in players:
        await player.move()


async def _saturate(newcomers, seconds):
    until = time.monotonic() + seconds

    async def play():
        player = next(newcomers)
        while time.monotonic() < until:
            if not player.has_moves_left:
                player = next(newcomers)
            await player.move()

    await asyncio.gather(*(play() for _ in range(SATURATING_PLAYERS)))


async def _move_steadily(players, options):
    chance = random.Random(options.seed)
    began = time.monotonic()
    until = began + options.window
    await asyncio.gather(*(player.move_steadily(began + chance.uniform(0, PACE), until) for player in players))

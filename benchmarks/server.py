"""What a move costs, and how many players one process serves (Linux): uv run -m benchmarks.server [cost|load]"""

import asyncio
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from itertools import count, cycle, islice
from pathlib import Path

from app.play.session.rows import rows_from_session
from app.play.session.state import Session
from app.rules import GAMES, History, legal_moves
from app.store import Database
from app.store.played_deals import insert_deals
from app.store.players import ensure_player
from app.store.records import DealKey
from tests.support.servers import free_port, kabal_process
from tests.support.sessions import played

from .clients import DEAL, LINE, LightPlayer
from .machine import machine

ROUNDS = 7


def cpu_seconds(process):
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def resident_megabytes(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 1e6


def wait_until_idle(process):
    before = -1
    while (now := cpu_seconds(process)) - before > 0.01:
        before = now
        time.sleep(1)


@contextmanager
def server(stored_games=0):
    with tempfile.TemporaryDirectory() as folder:
        fill(f"sqlite:///{folder}/k.db", stored_games)
        with kabal_process(f"sqlite:///{folder}/k.db") as process:
            wait_until_idle(process)
            yield process


def fill(url, games):
    """Ten games for each player, each some way in."""
    session = played(Session.fresh(GAMES["yukon"], DEAL), LINE[:50])
    deals = [rows_from_session(DealKey("yukon", str(number)), session) for number in range(1, 11)]
    with closing(Database(url)) as database, database.transaction() as connection:
        for _ in range(games // len(deals)):
            insert_deals(connection, ensure_player(database, connection, random.randbytes(32).hex(), now=0), deals)


@contextmanager
def bare_server(size):
    port = free_port()
    command = [sys.executable, "-m", "uvicorn", "benchmarks.bare_app:app", f"--port={port}", "--log-level=warning"]
    with subprocess.Popen(command, env=os.environ | {"BARE_BYTES": str(size)}) as process:
        process.address = f"http://127.0.0.1:{port}"
        time.sleep(2)
        try:
            yield process
        finally:
            process.terminate()


async def cost(process, requests):
    """Server CPU for each of some requests, sent one after another, in microseconds."""
    before = cpu_seconds(process)
    sent = 0
    for request in requests:
        await request
        sent += 1
    return (cpu_seconds(process) - before) / sent * 1e6


async def whole_games(process):
    with ExitStack() as stack:
        players = [stack.enter_context(closing(LightPlayer(process.address))) for _ in range(4)]
        return await cost(process, (player.do("move", move) for player in players for move in LINE))


async def bare_requests(process):
    with closing(LightPlayer(process.address)) as player:
        return await cost(process, (player.post("/bare") for _ in range(1500)))


def shuttle():
    """A deal in which a card can go to and fro for ever, and the moves for that."""
    for deal in count(1):
        start = History.start(GAMES["yukon"], deal)
        for there in map(start.play, legal_moves(start.position)):
            for back in map(there.play, legal_moves(there.position)):
                if back.position == start.position:
                    return deal, back.steps
    return None


async def moves_around(process, number):
    """Ten moves either side of this one, in several games."""
    deal, moves = shuttle()
    costs = []
    for _ in range(2 if number > 100 else 8):
        with closing(LightPlayer(process.address, deal)) as player:
            for move in islice(cycle(moves), number - 10):
                await player.do("move", move)
            costs.append(await cost(process, (player.do("move", move) for move in moves * 10)))
    return statistics.mean(costs)


async def compare(name, target, one, other, rounds=ROUNDS):
    pairs = [(await one(), await other()) for _ in range(rounds)]
    first, second = (statistics.median(side) for side in zip(*pairs, strict=True))
    ratio = statistics.median(a / b for a, b in pairs)
    print(f"| {name} | {first:.0f} | {second:.0f} | {ratio:.2f} | {target} |", flush=True)


async def costs():
    with server(1000) as small:
        megabytes = resident_megabytes(small)
        with closing(LightPlayer(small.address)) as player:
            size = round(statistics.mean([await player.do("move", move) for move in LINE]))
        print(f"Idle: {megabytes:.0f} MB. A Yukon move's answer: {size} bytes.\n")
        print("| Server CPU | The first, µs | The second, µs | Ratio | Target |\n|---|---|---|---|---|")
        with bare_server(size) as bare:
            await compare(
                "a Yukon move, against a bare route", 10, lambda: whole_games(small), lambda: bare_requests(bare)
            )
        await compare(
            "move 2,000, against move 20", 1.5, lambda: moves_around(small, 2000), lambda: moves_around(small, 20), 3
        )
        if "quick" not in sys.argv:
            with server(1_000_000) as large:
                await compare(
                    "a million stored games, against a thousand",
                    1.5,
                    lambda: whole_games(large),
                    lambda: whole_games(small),
                )


async def play_steadily(address, waits, errors):
    """A wait counts from when the move was due, so a server that falls behind cannot hide it."""
    with closing(LightPlayer(address)) as player:
        due = time.monotonic() + random.uniform(0, 2)
        for move in LINE[:8]:
            await asyncio.sleep(due - time.monotonic())
            try:
                await asyncio.wait_for(player.do("move", move), 10)
            except (OSError, EOFError) as error:
                errors.append(error)
                return
            waits.append(time.monotonic() - due)
            due += 2


async def load():
    print("\n| Players, each moving every 2 s | Errors | Median, ms | 99th percentile, ms |\n|---|---|---|---|")
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with server() as process:
        for players in (500, 625, 750, 1000, 1500, 2000, 3000, 4000, 6000):
            waits = []
            errors = []
            await asyncio.gather(*(play_steadily(process.address, waits, errors) for _ in range(players)))
            slow = statistics.quantiles(waits, n=100)[98]
            print(
                f"| {players} | {len(errors)} | {statistics.median(waits) * 1000:.1f} | {slow * 1000:.0f} |", flush=True
            )
            if errors or slow > 1:
                break


if __name__ == "__main__":
    print(machine())
    parts = sys.argv[1:] or ["cost", "load"]
    if "cost" in parts:
        asyncio.run(costs())
    if "load" in parts:
        asyncio.run(load())

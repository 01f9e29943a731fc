"""What a request costs the server (Linux): uv run -m benchmarks.server [moves|postgresql|long|large]"""

import asyncio
import ctypes
import os
import random
import resource
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path

from app.play.session.rows import rows_from_session
from app.play.session.state import Session
from app.play.session.step_times import StepTimes
from app.rules import GAMES, History, legal_moves
from app.store import Database
from app.store.played_deals import insert_deals
from app.store.players import ensure_player
from app.store.records import DealKey
from app.web.http.cookies import stored_form
from tests.support.postgres import Postgres
from tests.support.servers import free_port, kabal_process
from tests.support.sessions import played

from .clients import DEAL, LINE, LightPlayer
from .machine import machine

ROUNDS = 7
# With this between its requests, a client finds the server asleep and the processor's caches cold.
PAUSE_SECONDS = 0.005


def cpu_seconds(process):
    """Of all its threads, also those that have ended."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(ctypes.c_int(process.pid), ctypes.byref(clock)):
        raise ProcessLookupError(process.pid)
    return time.clock_gettime(clock.value)


def resident_megabytes(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * resource.getpagesize() / 1e6


def wait_until_idle(process):
    before = -1
    while (now := cpu_seconds(process)) - before > 0.01:
        before = now
        time.sleep(1)


@contextmanager
def server(stored_games=0, url=None):
    with tempfile.TemporaryDirectory() as folder:
        url = url or f"sqlite:///{folder}/k.db"
        fill(url, stored_games)
        with kabal_process(url) as process:
            process.database_url = url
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


async def cost(process, requests, pause=0):
    """Server CPU for each of some requests, sent one after another, in microseconds."""
    before = cpu_seconds(process)
    sent = 0
    for request in requests:
        await request
        sent += 1
        if pause:
            await asyncio.sleep(pause)
    return (cpu_seconds(process) - before) / sent * 1e6


async def whole_games(process, pause=0):
    """Each game is a new player's, so its first move and its win are among the moves."""
    with ExitStack() as stack:
        players = [stack.enter_context(closing(LightPlayer(process.address))) for _ in range(4)]
        return await cost(process, (player.do("move", move) for player in players for move in LINE), pause)


async def bare_requests(process, pause=0):
    with closing(LightPlayer(process.address)) as player:
        return await cost(process, (player.post("/bare") for _ in range(400 if pause else 1500)), pause)


def shuttle():
    """A deal in which a card can go to and fro for ever, and the moves for that."""
    for deal in count(1):
        start = History.start(GAMES["yukon"], deal)
        for there in map(start.play, legal_moves(start.position)):
            for back in map(there.play, legal_moves(there.position)):
                if back.position == start.position:
                    return deal, back.steps
    return None


async def player_at(process, number):
    """A player whose game has so many moves. All but the last few are written straight to the database."""
    deal, moves = shuttle()
    steps = list(islice(cycle(moves), number))
    session = played(Session.fresh(GAMES["yukon"], deal), moves)
    history = replace(session.history, steps=tuple(steps[:-18]), cursor=number - 18).at(0).at(number - 18)
    attempt = session.attempt._replace(history=history, times=StepTimes.of(range(0, 2000 * history.cursor, 2000)))
    rows = rows_from_session(DealKey("yukon", str(deal)), session._replace(attempt=attempt, revision=1))
    cookie = secrets.token_urlsafe(32)
    with closing(Database(process.database_url)) as database, database.transaction() as connection:
        insert_deals(connection, ensure_player(database, connection, stored_form(cookie), now=0), [rows])
    player = LightPlayer(process.address, deal, revision=1, cookie=cookie)
    for move in steps[-18:]:
        await player.do("move", move)
    return player


async def table(player, _):
    await player.expect(200, player.get(f"/play/yukon/{player.deal}"))


async def refusal(player, _):
    await player.expect(422, player.ask("move", "t1-t1"))


async def hint(player, _):
    await player.expect(200, player.ask("hint"))
    await player.expect(200, player.ask("dismiss"))


async def undo_and_redo(player, _):
    await player.do("undo")
    await player.do("redo")


async def review_step(player, number):
    await player.expect(200, player.get(f"/review/yukon/{player.deal}?at={number - 1}", fragment=True))


async def cost_at(process, number, request):
    with closing(await player_at(process, number)) as player:
        await request(player, number)
        wait_until_idle(process)
        return await cost(process, (request(player, number) for _ in range(40)))


async def moves_around(process, number):
    """The twenty moves after this one, in several games."""
    _, moves = shuttle()
    costs = []
    for _ in range(6):
        with closing(await player_at(process, number)) as player:
            costs.append(await cost(process, (player.do("move", move) for move in moves * 10)))
    return statistics.mean(costs)


async def compare(name, target, one, other, rounds=ROUNDS):
    pairs = [(await one(), await other()) for _ in range(rounds)]
    first, second = (statistics.median(side) for side in zip(*pairs, strict=True))
    ratio = statistics.median(a / b for a, b in pairs)
    print(f"| {name} | {first:.0f} | {second:.0f} | {ratio:.2f} | {target} |", flush=True)


async def moves_against_bare_route(process, database_name):
    with closing(LightPlayer(process.address)) as player:
        size = round(statistics.mean([await player.do("move", move) for move in LINE]))
    with bare_server(size) as bare:
        for manner, pause in (("back to back", 0), ("one at a time", PAUSE_SECONDS)):
            name = f"a Yukon move on {database_name}, {manner}, against a bare route of {size} bytes"
            await compare(name, 7, partial(whole_games, process, pause), partial(bare_requests, bare, pause), 15)


async def moves_on_sqlite():
    with server(1000) as process:
        await moves_against_bare_route(process, "SQLite")


async def moves_on_postgresql():
    with closing(Postgres()) as postgres, server(1000, postgres.new_database()) as process:
        await moves_against_bare_route(process, "PostgreSQL")


async def long_games():
    with server() as process:
        late, early = (partial(moves_around, process, number) for number in (2000, 20))
        await compare("move 2,000, against move 20", 1.5, late, early)
        for request in (table, refusal, hint, undo_and_redo, review_step):
            late, early = (partial(cost_at, process, number, request) for number in (19_999, 20))
            name = f"{request.__name__.replace('_', ' ')} at move 19,999, against move 20"
            await compare(name, 1, late, early)


async def large_database():
    with server(1000) as small, server(1_000_000) as large:
        name = "a million stored games, against a thousand"
        await compare(name, 1.5, partial(whole_games, large), partial(whole_games, small))


if __name__ == "__main__":
    print(machine())
    print("\n| Server CPU | The first, µs | The second, µs | Ratio | Target |\n|---|---|---|---|---|")
    parts = {"moves": moves_on_sqlite, "postgresql": moves_on_postgresql, "long": long_games, "large": large_database}
    for name in sys.argv[1:] or parts:
        asyncio.run(parts[name]())

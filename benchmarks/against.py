"""Compare this checkout with another, such as the latest release, on the solver and on a move's cost (Linux).

uv run -m benchmarks.against FOLDER [--only-moves]

Run `uv sync` in that folder first. The two take turns, so that a noisy machine slows both alike.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
from contextlib import ExitStack

from app.rules import GAMES
from tests.support.servers import kabal_process

from .checkouts import THIS_CHECKOUT, Solver, count_contradictions, games_of, other_checkout, python_of
from .clients import LINE, LightPlayer
from .machine import machine
from .server import cpu_seconds, resident_megabytes, wait_until_idle

DEALS = range(1, 201)
# Without a limit in seconds, a search gives the same result every time.
BUDGET = {"seconds": None, "positions": 50_000}
SERVER_STARTS = 5
GAMES_FOR_EACH_START = 15


def is_same_answer(ours, theirs):
    return ours["verdict"] == theirs["verdict"] and ours["moves"] == theirs["moves"]


def compare_solvers(other):
    print("| Game | Same verdict and line | Contradictions | CPU s here | CPU s there | Ratio |")
    print("|---|---|---|---|---|---|")
    their_games = games_of(other)
    with Solver(THIS_CHECKOUT) as here, Solver(other) as there:
        for game in (game for game in GAMES.values() if game.id in their_games):
            pairs = [(here.solve(game, number, **BUDGET), there.solve(game, number, **BUDGET)) for number in DEALS]
            same = sum(is_same_answer(*pair) for pair in pairs)
            our_seconds = sum(ours["seconds"] for ours, _ in pairs)
            their_seconds = sum(theirs["seconds"] for _, theirs in pairs)
            times = f"{our_seconds:.2f} | {their_seconds:.2f} | {our_seconds / their_seconds:.2f}"
            print(f"| `{game.id}` | {same} of {len(DEALS)} | {count_contradictions(pairs)} | {times} |", flush=True)


def start_server(stack, checkout):
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    command = (python_of(checkout), "-m", "app")
    server = stack.enter_context(kabal_process(f"sqlite:///{folder}/k.db", command=command, cwd=checkout))
    wait_until_idle(server)
    return server


async def one_game_on_each(servers):
    """Each server's CPU time for a move, in microseconds. They take turns move by move."""
    players = [LightPlayer(server.address) for server in servers]
    before = [cpu_seconds(server) for server in servers]
    for move in LINE:
        # Whoever goes second finds the machine warmer, so the order is drawn anew.
        for player in random.sample(players, len(players)):
            await player.do("move", move)
    for player in players:
        player.close()
    return [(cpu_seconds(server) - start) / len(LINE) * 1e6 for server, start in zip(servers, before, strict=True)]


async def compare_moves(other):
    pairs = []
    # Two processes of the same code can differ by a few percent for as long as they live, so several are started.
    for _ in range(SERVER_STARTS):
        with ExitStack() as stack:
            servers = [start_server(stack, checkout) for checkout in (THIS_CHECKOUT, other)]
            our_memory, their_memory = map(resident_megabytes, servers)
            pairs += [await one_game_on_each(servers) for _ in range(GAMES_FOR_EACH_START)]
    our_cost = statistics.median(ours for ours, _ in pairs)
    their_cost = statistics.median(theirs for _, theirs in pairs)
    ratio = statistics.median(ours / theirs for ours, theirs in pairs)
    print(f"\nIdle: {our_memory:.0f} MB here, and {their_memory:.0f} MB there.")
    print(f"A Yukon move: {our_cost:.0f} µs of CPU here, and {their_cost:.0f} µs there.")
    print(f"The median ratio is {ratio:.3f}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=other_checkout, help="the other checkout")
    parser.add_argument("--only-moves", action="store_true", help="leave the solver out")
    arguments = parser.parse_args()
    print(machine(), end="\n\n")
    if not arguments.only_moves:
        compare_solvers(arguments.folder)
    asyncio.run(compare_moves(arguments.folder))

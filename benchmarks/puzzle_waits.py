"""Find how long the first puzzle of each game takes on a fresh server, and what stocking more costs a move.

uv run -m benchmarks.puzzle_waits
"""

import statistics
import tempfile
import time

from app.rules import GAMES
from tests.support.player import Player

from .checkouts import THIS_CHECKOUT
from .machine import machine
from .small_server import server_of

MOVES = 200
# Its puzzles take longest to find, so it is still being stocked when the last move has been timed.
SLOWEST_GAME = "spider"


def seconds_for(request, *arguments, **fields):
    began = time.perf_counter()
    request(*arguments, **fields)
    return time.perf_counter() - began


def move_times(player):
    player.open("yukon", 2)
    times = []
    for _ in range(MOVES):
        times.append(seconds_for(player.play, ["t4-f"]))
        player.do("undo")
    return times


def first_puzzle(player, game_id):
    assert player.get(f"/puzzle/{game_id}").status_code == 302


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        server_of(THIS_CHECKOUT, folder) as process,
        Player(process.address) as player,
    ):
        player.post("/settings", data={"deal_kind": "any"})
        move_times(player)
        idle = statistics.median(move_times(player))
        waits = {SLOWEST_GAME: seconds_for(first_puzzle, player, SLOWEST_GAME)}
        stocking = statistics.median(move_times(player))
        waits |= {game_id: seconds_for(first_puzzle, player, game_id) for game_id in GAMES if game_id not in waits}
    print(machine())
    print(f"First puzzle: median {statistics.median(waits.values()):.2f} s, longest {max(waits.values()):.2f} s")
    print(f"A move: {stocking * 1000:.1f} ms while stocking, {idle * 1000:.1f} ms idle, ratio {stocking / idle:.2f}")


if __name__ == "__main__":
    main()

"""The time and memory that migrating database 0001 takes (Linux): uv run -m benchmarks.migration [GAMES ...]"""

import argparse
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from app.rules import GAMES, History
from app.store import GameRecord
from tests.support.databases import write_old_database
from tests.support.postgres import Postgres
from tests.support.wins import winning_line

from .machine import machine

# Its own high-water mark leaves out the memory of the process that started it.
MIGRATE = """
import sys, time
from pathlib import Path
from app.store import Database

began = time.monotonic()
Database(sys.argv[1]).close()
print(time.monotonic() - began, Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""


def old_record(index, game):
    """Of twelve games, six are won, five are half played, and one is a win that was restarted and must be replayed."""
    number, line = winning_line(game.id)
    history = History.start(game, number)
    for move in line if index % 2 == 0 or index == 1 else line[: len(line) // 2]:
        history = history.play(move)
    is_won = history.position.won
    best_moves = history.move_count if is_won else None
    if index == 1:
        history = history.restart()
    return GameRecord(
        game=game.id,
        deal=str(number),
        revision=len(history.steps),
        status="won" if history.position.won else "playing",
        cursor=history.cursor,
        restarted_from=history.restarted_from,
        clock=300_000 if history.cursor else 0,
        clock_before_restart=0 if history.cursor else 300_000,
        started_at=1_700_000_000_000,
        played_at=1_700_000_300_000,
        helped=0,
        result="W" if is_won else "O",
        best_clock=300_000 if is_won else None,
        best_moves=best_moves,
        checked_by=0,
        daily=None,
        notes="",
        position=str(history.position),
        steps=" ".join(history.steps),
    )


def migrate(url, games, size_of):
    records = [old_record(index, game) for index, game in enumerate(GAMES.values())]
    write_old_database(url, ((f"{index:024x}", records) for index in range(-(-games // len(records)))))
    before = size_of()
    seconds, kilobytes = subprocess.check_output([sys.executable, "-c", MIGRATE, url], text=True).split()
    return f"{games:,} | {float(seconds):.0f} | {int(kilobytes) / 1000:.0f} | {before:.0f} | {size_of():.0f}"


def megabytes_in(folder):
    return sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file()) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[100_000, 1_000_000], metavar="GAMES")
    sizes = parser.parse_args().sizes
    print(f"{machine()}\n\n| Database | Games | Seconds | Peak memory, MB | MB before | MB after |")
    print("|---|---|---|---|---|---|")
    for games in sizes:
        with tempfile.TemporaryDirectory() as folder:
            print(
                f"| SQLite | {migrate(f'sqlite:///{folder}/k.db', games, lambda: megabytes_in(folder))} |", flush=True
            )
    for games in sizes:
        with closing(Postgres()) as postgres:
            row = migrate(postgres.new_database(), games, lambda: megabytes_in(f"{postgres.folder}/data/base"))
            print(f"| PostgreSQL | {row} |", flush=True)


if __name__ == "__main__":
    main()

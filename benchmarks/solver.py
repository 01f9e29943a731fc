"""Measure the solver, with fc-solve beside it, and print the tables of docs/solver.md.

uv run -m benchmarks.solver [--write] [GAME...]
"""

import json
import math
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from app import measurements
from app.rules import deal

from .arguments import read_games_and_write
from .machine import machine

FIRST_DEAL = 7_000_001
# The percentage of deals that should be decided.
TARGETS = {
    "yukon": 99,
    "russian": 100,
    "alaska": 99,
    "double-yukon": 90,
    "beleaguered-castle": 99.5,
    "castle": 99,
    "klondike": 98,
    "klondike-3": 98,
    "freecell": 100,
    "spider-1": 99,
    "spider-2": 90,
    "spider": 50,
}
FC_SOLVE_NAMES = {"beleaguered-castle": "beleaguered_castle", "freecell": "freecell"}

OUR_HEADINGS = [
    *("Game", "Won", "Lost", "Undecided", "Decided", "Target"),
    *("Median moves", "CPU ms a deal", "Peak MB", "Can be won"),
]
PEER_HEADINGS = ["Game", "fc-solve decided", "fc-solve CPU s", "Kabal CPU s", "Ratio"]


class Run(NamedTuple):
    output: str
    cpu_seconds: float
    megabytes: float


class OurFigures(NamedTuple):
    won: int
    lost: int
    undecided: int
    line_lengths: list[int]
    cpu_seconds: float
    megabytes: float


class PeerFigures(NamedTuple):
    decided: int
    cpu_seconds: float


def run(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        output = process.stdout.read()
        # Unlike `wait`, this tells what the process used.
        _, process.returncode, usage = os.wait4(process.pid, 0)
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def deal_numbers(game):
    count = 1000 if game.decks == 1 else 200
    return range(FIRST_DEAL, FIRST_DEAL + count)


def measure_ours(game):
    """The CPU time is that of the whole command, with dealing, replaying and printing, less its start-up."""
    numbers = deal_numbers(game)
    command = (sys.executable, "-m", "app", "solve", game.id, "--json")
    whole = run(*command, f"{numbers[0]}..{numbers[-1]}")
    start_up = statistics.median(run(*command, "1", "--seconds", "0.0001").cpu_seconds for _ in range(5))

    answers = [json.loads(line) for line in whole.output.splitlines()]
    if len(answers) != len(numbers):
        raise RuntimeError(f"`kabal solve {game.id}` answered for {len(answers)} of {len(numbers)} deals")
    verdicts = Counter(answer["verdict"] for answer in answers)
    return OurFigures(
        won=verdicts["winnable"],
        lost=verdicts["unwinnable"],
        undecided=verdicts["unknown"],
        line_lengths=[len(answer["moves"]) for answer in answers if answer["moves"]],
        cpu_seconds=whole.cpu_seconds - start_up,
        megabytes=whole.megabytes,
    )


def fc_solve_board(position):
    lines = [" ".join(column) for column in position.columns]
    if any(position.foundations):
        tops = [f"{pile[-1].suit}-{pile[-1].code[0]}" for pile in position.foundations if pile]
        lines.insert(0, f"Foundations: {' '.join(tops)}")
    return "\n".join(lines) + "\n"


def measure_fc_solve(game):
    """One process for each deal, stopped after a second of CPU. None if fc-solve is missing or lacks the game."""
    if game.id not in FC_SOLVE_NAMES or not shutil.which("fc-solve"):
        return None
    limits = ("prlimit", "--cpu=1", f"--as={1 << 30}")
    command = (*limits, "fc-solve", "-l", "lg", "--game", FC_SOLVE_NAMES[game.id])
    decided = 0
    cpu_seconds = 0.0
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder) / "board"
        for number in deal_numbers(game):
            board.write_text(fc_solve_board(deal(game, number)))
            whole = run(*command, str(board))
            if "is solveable" in whole.output or "could not solve" in whole.output:
                decided += 1
            # Start-up is most of a FreeCell run, so it is measured beside every deal.
            start_up = run(*command, "--max-iters", "1", str(board))
            cpu_seconds += whole.cpu_seconds - start_up.cpu_seconds
    return PeerFigures(decided, cpu_seconds)


def measure(game):
    return game, measure_ours(game), measure_fc_solve(game)


def wilson_interval(wins, count):
    """The 95 % confidence interval for a share."""
    z = 1.96
    share = wins / count
    centre = share + z**2 / (2 * count)
    spread = z * math.sqrt(share * (1 - share) / count + z**2 / (4 * count**2))
    scale = 1 + z**2 / count
    return (centre - spread) / scale, (centre + spread) / scale


def our_cells(game, ours):
    count = len(deal_numbers(game))
    # Undecided deals count as lost at the low end, and as won at the high end.
    low, _ = wilson_interval(ours.won, count)
    _, high = wilson_interval(ours.won + ours.undecided, count)
    return [
        f"`{game.id}`",
        ours.won,
        ours.lost,
        ours.undecided,
        f"{(ours.won + ours.lost) / count * 100:.1f} %",
        f"{TARGETS[game.id]} %" if game.id in TARGETS else "none",
        f"{statistics.median(ours.line_lengths):.0f}" if ours.line_lengths else "none",
        f"{ours.cpu_seconds / count * 1000:.1f}",
        f"{ours.megabytes:.0f}",
        f"{low * 100:.1f} to {high * 100:.1f} %",
    ]


def peer_cells(game, ours, peer):
    return [
        f"`{game.id}`",
        f"{peer.decided / len(deal_numbers(game)) * 100:.1f} %",
        f"{peer.cpu_seconds:.2f}",
        f"{ours.cpu_seconds:.2f}",
        f"{ours.cpu_seconds / peer.cpu_seconds:.2f}",
    ]


def print_row(cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_headings(headings):
    print()
    print_row(headings)
    print("|---" * len(headings) + "|")


def main():
    games, write = read_games_and_write(__doc__, stores="the counts of verdicts")
    # fc-solve would dump core each time that it is stopped.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    print(f"{machine()}; deals from {FIRST_DEAL}")
    print_headings(OUR_HEADINGS)
    peer_rows = []
    verdicts = {}
    with ThreadPoolExecutor(min(os.cpu_count(), 4)) as pool:
        for game, ours, peer in pool.map(measure, games):
            print_row(our_cells(game, ours))
            verdicts[game] = {"won": ours.won, "lost": ours.lost, "undecided": ours.undecided}
            if peer:
                peer_rows.append(peer_cells(game, ours, peer))

    if peer_rows:
        print_headings(PEER_HEADINGS)
        for row in peer_rows:
            print_row(row)
    elif any(game.id in FC_SOLVE_NAMES for game in games):
        print("\nInstall fc-solve (Debian: freecell-solver-bin) to compare.")

    # Only now, since the processes that were being measured read the same file.
    if write:
        for game, counts in verdicts.items():
            measurements.write(game, {"verdicts": counts})


if __name__ == "__main__":
    main()

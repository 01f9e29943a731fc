"""The solver's table, with fc-solve beside it: uv run -m benchmarks.solver [GAME...]"""

import json
import math
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from app.rules import GAMES, deal

from .machine import machine

FIRST_DEAL = 7_000_001
TARGETS = {"yukon": 99, "russian": 100, "alaska": 99, "double-yukon": 90, "beleaguered-castle": 99.5, "castle": 99}
TARGETS |= {"klondike": 98, "klondike-3": 98, "freecell": 100, "spider-1": 99, "spider-2": 90, "spider": 50}
FC_SOLVE_GAMES = {"beleaguered-castle": "beleaguered_castle", "freecell": "freecell"}


class Run(NamedTuple):
    output: str
    cpu: float
    megabytes: float


def run(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        output = process.stdout.read()
        _, process.returncode, usage = os.wait4(process.pid, 0)
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def start_up(*command):
    return statistics.median(run(*command).cpu for _ in range(5))


def ours(game, count):
    """The whole command's CPU counts, with dealing, replaying and printing."""
    solve = (sys.executable, "-m", "app", "solve", game, "--json")
    whole = run(*solve, f"{FIRST_DEAL}..{FIRST_DEAL + count - 1}")
    return whole._replace(cpu=whole.cpu - start_up(*solve, "1", "--seconds", "0.0001"))


def fc_solve(game, count):
    """One process for each deal, stopped after a second of CPU. Returns the deals decided and the CPU used."""
    limited = ("prlimit", "--cpu=1", f"--as={1 << 30}", "fc-solve", "-l", "lg", "--game", FC_SOLVE_GAMES[game])
    with tempfile.TemporaryDirectory() as folder:
        board, decided, cpu = Path(folder) / "board", 0, 0.0
        for number in range(FIRST_DEAL, FIRST_DEAL + count):
            home = "Foundations: H-A C-A D-A S-A\n" if GAMES[game].aces_home else ""
            board.write_text(home + "".join(f"{' '.join(column)}\n" for column in deal(GAMES[game], number).columns))
            one = run(*limited, str(board))
            decided += "is solveable" in one.output or "could not solve" in one.output
            # Start-up is most of a FreeCell run, so it is measured beside every deal.
            cpu += one.cpu - run(*limited, "--max-iters", "1", str(board)).cpu
        return decided, cpu


def wilson(wins, count, side):
    share, z = wins / count, 1.96
    spread = z * math.sqrt(share * (1 - share) / count + z**2 / 4 / count**2)
    return (share + z**2 / 2 / count + side * spread) / (1 + z**2 / count)


def measure(game):
    count = 1000 if GAMES[game].decks == 1 else 200
    whole = ours(game, count)
    lines = list(map(json.loads, whole.output.splitlines()))
    won, lost = (sum(line["verdict"] == verdict for line in lines) for verdict in ("winnable", "unwinnable"))
    median = statistics.median(len(line["moves"]) for line in lines if line["moves"])
    share = f"{wilson(won, count, -1) * 100:.1f} to {wilson(count - lost, count, 1) * 100:.1f} %"
    row = (
        f"| `{game}` | {won} | {lost} | {count - won - lost} | {(won + lost) / count * 100:.1f} % | {TARGETS[game]} % "
    )
    row += f"| {median:.0f} | {whole.cpu / count * 1000:.1f} | {whole.megabytes:.0f} | {share} |"
    if game not in FC_SOLVE_GAMES or not shutil.which("fc-solve"):
        return row, None
    decided, cpu = fc_solve(game, count)
    return row, f"| `{game}` | {decided / count * 100:.1f} % | {cpu:.2f} | {whole.cpu:.2f} | {whole.cpu / cpu:.2f} |"


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    print(f"{machine()}; deals from {FIRST_DEAL}\n")
    print("| Game | Won | Lost | Undecided | Decided | Target | Median moves | CPU ms a deal | Peak MB | Can be won |")
    print("|---" * 10 + "|")
    peers = []
    with ThreadPoolExecutor(min(os.cpu_count(), 4)) as pool:
        for row, peer in pool.map(measure, sys.argv[1:] or GAMES):
            print(row, flush=True)
            peers += [peer] if peer else []
    print("\n| Game | fc-solve decided | fc-solve CPU s | Kabal CPU s | Ratio |\n|---|---|---|---|---|")
    print(*peers or ["Install fc-solve (Debian: freecell-solver-bin) to compare."], sep="\n")

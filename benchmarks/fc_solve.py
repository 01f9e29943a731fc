"""Compare the CPU time here, and that of a release, with fc-solve's, and print that table of docs/solver.md.

uv run -m benchmarks.fc_solve FOLDER [GAME...]

The three take turns, so that a noisy machine slows them alike.
"""

import resource
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from app.rules import deal

from .arguments import read_release_and_games
from .checkouts import THIS_CHECKOUT, Solver
from .processes import run
from .samples import deal_numbers
from .tables import percent, print_headings, print_row

DEALS_IN_A_TURN = 50
HEADINGS = ["Game", "fc-solve decided", "fc-solve CPU s", "Ratio in each run", "Median", "Target", "The release"]


class Contest(NamedTuple):
    name_in_fc_solve: str
    target_ratio: float
    runs: int


# Beleaguered Castle takes fc-solve a minute, and the ratio is so far from its target that one run settles it.
CONTESTS = {"beleaguered-castle": Contest("beleaguered_castle", 0.5, 1), "freecell": Contest("freecell", 0.7, 5)}


class Round(NamedTuple):
    share_decided: float
    their_seconds: float
    our_ratio: float
    released_ratio: float


def fc_solve_board(position):
    lines = [" ".join(column) for column in position.columns]
    if any(position.foundations):
        tops = [f"{pile[-1].suit}-{pile[-1].code[0]}" for pile in position.foundations if pile]
        lines.insert(0, f"Foundations: {' '.join(tops)}")
    return "\n".join(lines) + "\n"


def run_fc_solve(game, numbers):
    """One process for each deal, stopped after a second of CPU. Returns how many it decided, and the CPU seconds."""
    limits = ("prlimit", "--cpu=1", f"--as={1 << 30}")
    command = (*limits, "fc-solve", "-l", "lg", "--game", CONTESTS[game.id].name_in_fc_solve)
    decided = 0
    cpu_seconds = 0.0
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder) / "board"
        for number in numbers:
            board.write_text(fc_solve_board(deal(game, number)))
            whole = run(*command, str(board))
            if "is solveable" in whole.output or "could not solve" in whole.output:
                decided += 1
            # Start-up is most of a FreeCell run, so it is measured beside every deal.
            start_up = run(*command, "--max-iters", "1", str(board))
            cpu_seconds += whole.cpu_seconds - start_up.cpu_seconds
    return decided, cpu_seconds


def one_round(release, game):
    numbers = deal_numbers(game)
    decided = their_seconds = our_seconds = released_seconds = 0
    with Solver(THIS_CHECKOUT) as here, Solver(release) as there:
        # The first search of a process loads the library and encodes the rules, which is start-up.
        for solver in (here, there):
            solver.solve(game, 1)
        for first in range(0, len(numbers), DEALS_IN_A_TURN):
            turn = numbers[first : first + DEALS_IN_A_TURN]
            decided_in_turn, seconds = run_fc_solve(game, turn)
            decided += decided_in_turn
            their_seconds += seconds
            our_seconds += here.time_deals(game, turn)
            released_seconds += there.time_deals(game, turn)
    return Round(decided / len(numbers), their_seconds, our_seconds / their_seconds, released_seconds / their_seconds)


def cells(game, rounds):
    median = Round(*map(statistics.median, zip(*rounds, strict=True)))
    return [
        f"`{game.id}`",
        percent(median.share_decided),
        f"{median.their_seconds:.2f}",
        ", ".join(f"{each.our_ratio:.2f}" for each in rounds),
        f"{median.our_ratio:.2f}",
        CONTESTS[game.id].target_ratio,
        f"{median.released_ratio:.2f}",
    ]


def main():
    release, games = read_release_and_games(__doc__, CONTESTS)
    if not shutil.which("fc-solve"):
        sys.exit("Install fc-solve first. Debian has it as freecell-solver-bin.")
    # fc-solve would dump core each time that it is stopped.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    print_headings(HEADINGS)
    for game in games:
        print_row(cells(game, [one_round(release, game) for _ in range(CONTESTS[game.id].runs)]))


if __name__ == "__main__":
    main()

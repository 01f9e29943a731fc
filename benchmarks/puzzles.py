"""Find how long a puzzle takes to find in each game, and print that table of docs/puzzles.md.

uv run -m benchmarks.puzzles [GAME...] [--write]
"""

import time
from collections import Counter
from itertools import count

from app import measurements
from app.play.coach.review.causes import blockage_in
from app.play.puzzles.examination import examine
from app.play.puzzles.finder import find_puzzle
from app.rules.setups import Difficulty
from app.solver.budget import NEVER_CANCELLED
from app.web.games import advice_by_theme

from .arguments import read_games_and_write
from .machine import machine
from .tables import print_row

PUZZLES = 20
# A game whose puzzles take longer than this on average keeps those that were found as spares.
SLOW_SECONDS = 0.35
HEADINGS = ["Game", "CPU s for each", "Easy, medium, hard", "Themes", "Traps with a named cause"]


def find_some(game):
    """The puzzles, and the CPU seconds for each."""
    puzzles = []
    began = time.process_time()
    for seed in count():
        if puzzle := find_puzzle(game, advice_by_theme(game), f"{game.id} {seed}", NEVER_CANCELLED):
            puzzles.append(puzzle)
        if len(puzzles) == PUZZLES:
            break
    return puzzles, (time.process_time() - began) / PUZZLES


def share_with_cause(puzzles):
    traps = [trap for puzzle in puzzles for trap in examine(puzzle.position, NEVER_CANCELLED).traps]
    return sum(blockage_in(trap.stride.after, NEVER_CANCELLED) is not None for trap in traps) / len(traps)


def main():
    games, writes = read_games_and_write(__doc__, "the spare puzzles of the slow games")
    print(f"{machine()}\n")
    print_row(HEADINGS)
    print("|---" * len(HEADINGS) + "|")
    for game in games:
        puzzles, seconds = find_some(game)
        difficulties = Counter(puzzle.puzzle.difficulty for puzzle in puzzles)
        spread = ", ".join(str(difficulties[each]) for each in Difficulty)
        themes = len({puzzle.puzzle.theme for puzzle in puzzles})
        print_row([f"`{game.id}`", f"{seconds:.2f}", spread, themes, f"{share_with_cause(puzzles) * 100:.0f} %"])
        if writes and (seconds > SLOW_SECONDS or measurements.spare_puzzles_for(game)):
            measurements.write(game, {"spare_puzzles": [puzzle.code for puzzle in puzzles]})


if __name__ == "__main__":
    main()

"""Measure the lines that a second of shortening gives, beside a release's, and print that table of docs/solver.md.

uv run -m benchmarks.short_lines FOLDER [GAME...]
"""

import statistics
from functools import partial

from app.rules import DEAL, deal
from app.solver import Budget, solve

from .arguments import read_release_and_games
from .checkouts import Solver
from .processes import thread_for_each_core
from .samples import deal_numbers
from .tables import print_headings, print_row, target_cell

DEALS = 300
SECONDS = 1
# The median number of moves.
TARGETS = {
    "yukon": 85,
    "alaska": 93,
    "beleaguered-castle": 80,
    "castle": 76,
    "klondike": 135,
    "klondike-3": 115,
    "freecell": 82,
}
HEADINGS = ["Game", "Deals won", "Median moves", "Target", "Median draws", "The release’s median", "Ratio"]


def short_line(game, number):
    return solve(deal(game, number), Budget(SECONDS), short=True).moves


def cells(game, lines, released_lines):
    median = statistics.median(map(len, lines))
    released_median = statistics.median(map(len, released_lines))
    return [
        f"`{game.id}`",
        len(lines),
        f"{median:g}",
        target_cell(TARGETS, game),
        f"{statistics.median(line.count(DEAL) for line in lines):g}",
        f"{released_median:g}",
        f"{median / released_median:.2f}",
    ]


def main():
    release, games = read_release_and_games(__doc__)
    print_headings(HEADINGS)
    with thread_for_each_core() as pool, Solver(release) as there:
        for game in games:
            numbers = deal_numbers(game, DEALS)
            lines = [line for line in pool.map(partial(short_line, game), numbers) if line]
            released_lines = [there.solve(game, number, seconds=SECONDS)["moves"] for number in numbers]
            print_row(cells(game, lines, list(filter(None, released_lines))))


if __name__ == "__main__":
    main()

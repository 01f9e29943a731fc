"""Count the deals that are decided in 100 ms, here and by a release, and print that table of docs/solver.md.

uv run -m benchmarks.quick_verdicts FOLDER [GAME...]

The two take turns deal by deal, so that a noisy machine slows both alike.
"""

from functools import partial

from .arguments import read_release_and_games
from .checkouts import THIS_CHECKOUT, Solver, count_contradictions
from .processes import thread_for_each_core
from .samples import deal_numbers
from .tables import percent, print_headings, print_row, target_cell

SECONDS = 0.1
# The percentage of deals that should be decided.
TARGETS = {
    "yukon": 98.5,
    "alaska": 99.3,
    "double-yukon": 99,
    "klondike": 98.5,
    "klondike-3": 98.5,
    "spider-2": 99,
    "spider": 70,
}
HEADINGS = ["Game", "Decided", "Target", "Decided by the release", "CPU against the release", "Contradictions"]


def share_decided(answers):
    """An answer that overran the time does not count."""
    return sum(answer["verdict"] != "unknown" and answer["seconds"] <= SECONDS for answer in answers) / len(answers)


def total_seconds(answers):
    return sum(answer["seconds"] for answer in answers)


def measure(release, game):
    with Solver(THIS_CHECKOUT) as here, Solver(release) as there:
        pairs = [
            (here.solve(game, number, seconds=SECONDS), there.solve(game, number, seconds=SECONDS))
            for number in deal_numbers(game)
        ]
    ours, theirs = zip(*pairs, strict=True)
    return [
        f"`{game.id}`",
        percent(share_decided(ours)),
        target_cell(TARGETS, game, " %"),
        percent(share_decided(theirs)),
        f"{total_seconds(ours) / total_seconds(theirs):.2f}",
        count_contradictions(pairs),
    ]


def main():
    release, games = read_release_and_games(__doc__)
    print_headings(HEADINGS)
    with thread_for_each_core() as pool:
        for row in pool.map(partial(measure, release), games):
            print_row(row)


if __name__ == "__main__":
    main()

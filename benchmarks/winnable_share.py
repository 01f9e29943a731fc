"""Find the share of a game's deals that can be won, with all cards known.

uv run -m benchmarks.winnable_share GAME [--deals COUNT]
"""

import argparse
from collections import Counter
from functools import partial

from app.rules import GAMES, deal
from app.solver import Budget, Verdict, solve

from .processes import thread_for_each_core
from .samples import FIRST_DEAL, winnable_interval
from .tables import print_headings, print_row

# A limit in positions gives the same counts on every machine.
BUDGET = Budget(seconds=None, positions=20_000_000, megabytes=2000)


def verdict_of(game, number):
    return solve(deal(game, number), BUDGET).verdict


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES, metavar="GAME")
    parser.add_argument("--deals", type=int, default=20_000, metavar="COUNT")
    arguments = parser.parse_args()
    count = arguments.deals
    if count < 1:
        parser.error("COUNT must be above zero")

    print_headings(["Game", "Deals", "Winnable", "Unwinnable", "Undecided", "Share won", "95 % interval"])
    with thread_for_each_core() as pool:
        numbers = range(FIRST_DEAL, FIRST_DEAL + count)
        verdicts = Counter(pool.map(partial(verdict_of, GAMES[arguments.game]), numbers))
    won, lost, undecided = verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE], verdicts[Verdict.UNKNOWN]
    low, high = winnable_interval(won, undecided, count)
    counts = [f"{each:,}" for each in (count, won, lost, undecided)]
    print_row([f"`{arguments.game}`", *counts, f"{won / count * 100:.2f} %", f"{low * 100:.2f} to {high * 100:.2f} %"])


if __name__ == "__main__":
    main()

"""A player's figures for one game. They are worked out from a string with one letter for each deal's result."""

import re
from itertools import pairwise
from typing import NamedTuple

from ...store import Tally
from ...store.records import UNAIDED_WINS, WINS, Result

MOST_TREND_BARS = 24
_NOT_A_WIN = re.compile(f"[^{''.join(WINS)}]")


class Statistics(NamedTuple):
    played: int
    won: int
    unaided: int
    streak: int
    best_streak: int
    best_clock: int | None
    best_moves: int | None
    # The share won in each of a few equal stretches of games, oldest first.
    trend: list[float]

    @property
    def percent_won(self) -> int:
        """It is 0 only with no win, and 100 only with nothing else."""
        if self.won in (0, self.played):
            return 100 if self.won else 0
        return min(99, max(1, round(100 * self.won / self.played)))


def statistics(tally: Tally) -> Statistics:
    results = tally.results
    streaks = streaks_in(results)
    return Statistics(
        played=len(results),
        won=_count_wins(results),
        unaided=sum(map(results.count, UNAIDED_WINS)),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_clock=tally.best_clock,
        best_moves=tally.best_moves,
        trend=_trend(results.replace(Result.OPEN, "")),
    )


def streaks_in(results: str) -> list[int]:
    """The wins between losses. A deal that is still open breaks no streak, and nor does one that could never be won."""
    settled = results.replace(Result.OPEN, "").replace(Result.UNWINNABLE, "")
    return [len(streak) for streak in _NOT_A_WIN.split(settled)]


def _trend(results: str) -> list[float]:
    if not results:
        return []
    bars = min(MOST_TREND_BARS, len(results))
    edges = [len(results) * bar // bars for bar in range(bars + 1)]
    return [_count_wins(results[start:end]) / (end - start) for start, end in pairwise(edges)]


def _count_wins(results: str) -> int:
    return sum(map(results.count, WINS))

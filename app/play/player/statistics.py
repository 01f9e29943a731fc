"""A player's figures for one game. They are worked out from a string with one letter for each result."""

import re
from itertools import pairwise
from typing import NamedTuple

from ...store import Tally
from ..session.results import UNAIDED_WINS, WINS, Result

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


def statistics(tally: Tally) -> Statistics:
    results = tally.results
    # The latest game breaks no streak while it is still open, and nor does a deal that could never be won.
    settled = results.removesuffix(Result.OPEN)
    streaks = _NOT_A_WIN.split(settled.replace(Result.UNWINNABLE, ""))
    return Statistics(
        played=len(results),
        won=_count_wins(results),
        unaided=sum(map(results.count, UNAIDED_WINS)),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_clock=tally.best_clock,
        best_moves=tally.best_moves,
        trend=_trend(settled),
    )


def _trend(results: str) -> list[float]:
    if not results:
        return []
    bars = min(MOST_TREND_BARS, len(results))
    edges = [len(results) * bar // bars for bar in range(bars + 1)]
    return [_count_wins(results[start:end]) / (end - start) for start, end in pairwise(edges)]


def _count_wins(results: str) -> int:
    return sum(map(results.count, WINS))

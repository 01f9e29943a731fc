"""A player's figures for one game."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..store import Tally
from .results import UNAIDED_WINS, WINS, Result

BARS = 24
_NOT_A_WIN = re.compile(f"[^{''.join(WINS)}]")


class Statistics(NamedTuple):
    """`trend` is the share won in each of a few equal stretches of games, oldest first."""

    played: int
    won: int
    unaided: int
    streak: int
    best_streak: int
    best_clock: int | None
    best_moves: int | None
    trend: list[float]


def statistics(tally: Tally) -> Statistics:
    results = tally.results
    # A deal that could never be won breaks no streak, and nor does the latest while it is still open.
    settled = results.removesuffix(Result.OPEN)
    streaks = _NOT_A_WIN.split(settled.replace(Result.UNWINNABLE, ""))
    bars = min(BARS, len(settled))
    edges = [len(settled) * bar // bars for bar in range(bars + 1)] if bars else []
    return Statistics(
        played=len(results),
        won=_wins(results),
        unaided=sum(map(results.count, UNAIDED_WINS)),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_clock=tally.best_clock,
        best_moves=tally.best_moves,
        trend=[_wins(results[start:end]) / (end - start) for start, end in pairwise(edges)],
    )


def _wins(results: str) -> int:
    return sum(map(results.count, WINS))

"""Searches on players' behalf: capped, shared between equal requests, and remembered for a while."""

import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import TypeVar, cast

from ..rules import History, Position
from ..solver import Budget, Cancellation, Solution, solve
from .assessment import Assessment, assess
from .pool import SearchPool, Work

Result = TypeVar("Result")

REMEMBERED = 256
# An assessment may spend this many whole budgets, and each of its probes this share of one.
ASSESSMENT_BUDGETS, PROBE_SHARE = 2, 0.3


class Analyst:
    def __init__(self, pool: SearchPool, seconds: float, megabytes: int) -> None:
        self._pool, self._seconds, self._megabytes = pool, seconds, megabytes
        self._recent: OrderedDict[Hashable, object] = OrderedDict()

    async def solve(self, position: Position) -> Solution:
        budget = Budget(self._seconds, megabytes=self._megabytes)
        return await self._once(position, lambda cancellation: solve(position, budget, cancellation))

    async def assess(self, history: History) -> Assessment:
        budget = Budget(self._seconds * PROBE_SHARE, megabytes=self._megabytes)

        def work(cancellation: Cancellation) -> Assessment:
            end = time.thread_time() + self._seconds * ASSESSMENT_BUDGETS

            def probe(position: Position) -> Solution | None:
                over = time.thread_time() > end or cancellation.cancelled
                return None if over else solve(position, budget, cancellation)

            return assess(history, probe)

        return await self._once((history.game, history.deal, " ".join(history.steps[: history.cursor])), work)

    async def _once(self, key: Hashable, work: Work[Result]) -> Result:
        """Only the event loop touches what is remembered, so it needs no lock."""
        result = cast(Result, self._recent.pop(key)) if key in self._recent else await self._pool.run(key, work)
        self._recent[key] = result
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        return result

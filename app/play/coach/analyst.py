"""Searches on players' behalf: capped, shared between equal requests, and remembered for a while."""

import time
from collections.abc import Hashable
from typing import TypeVar, cast

from cachetools import LRUCache

from ...rules import History, Position
from ...solver import Budget, Cancellation, Solution, solve
from ..search_pool import SearchPool, Work
from .assessment import Assessment, assess

Result = TypeVar("Result")

REMEMBERED_ANSWERS = 256
# An assessment may spend this many times the seconds of one search, and each of its probes this share of them.
ASSESSMENT_BUDGETS = 2
PROBE_SHARE = 0.3


class Analyst:
    def __init__(self, pool: SearchPool, seconds: float, megabytes: int) -> None:
        self._pool = pool
        self._seconds = seconds
        self._megabytes = megabytes
        # Only the event loop touches this, so it needs no lock.
        self._answers: LRUCache[Hashable, object] = LRUCache(REMEMBERED_ANSWERS)

    async def solve(self, position: Position) -> Solution:
        budget = Budget(self._seconds, megabytes=self._megabytes)
        return await self._remembered(position, lambda cancellation: solve(position, budget, cancellation))

    async def assess(self, history: History) -> Assessment:
        key = (history.game, history.deal, " ".join(history.steps[: history.cursor]))
        return await self._remembered(key, lambda cancellation: self._assess_in_time(history, cancellation))

    def _assess_in_time(self, history: History, cancellation: Cancellation) -> Assessment:
        budget = Budget(self._seconds * PROBE_SHARE, megabytes=self._megabytes)
        deadline = time.thread_time() + self._seconds * ASSESSMENT_BUDGETS

        def probe(position: Position) -> Solution | None:
            if time.thread_time() > deadline or cancellation.cancelled:
                return None
            return solve(position, budget, cancellation)

        return assess(history, probe)

    async def _remembered(self, key: Hashable, work: Work[Result]) -> Result:
        if key not in self._answers:
            self._answers[key] = await self._pool.run(key, work)
        return cast(Result, self._answers[key])

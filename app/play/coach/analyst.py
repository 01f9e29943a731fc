"""Searches on players' behalf: by rising budget, shared between equal requests, and remembered for a while."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar, cast

from cachetools import LRUCache

from ...rules import History, Position
from ...solver import Budget, Cancellation, Solution, Verdict, solve
from ..search_pool import Busy, SearchPool, Urgency, Work
from .assessment import Assessment, assess

Result = TypeVar("Result")

REMEMBERED_ANSWERS = 256
# Nearly every position is decided within the first figure. The second goes to making a win short.
QUICK_POSITIONS = 150_000
SHORTENING_POSITIONS = 120_000
# A first assessment may spend this many seconds, and each of its probes this many positions.
QUICK_ASSESSMENT_SECONDS = 0.2
QUICK_PROBE_POSITIONS = 30_000
# A whole one may spend this many times the seconds of one search, and each of its probes this share of them.
ASSESSMENT_BUDGETS = 2
PROBE_SHARE = 0.3


class Analyst:
    def __init__(self, pool: SearchPool, seconds: float, megabytes: int) -> None:
        self._pool = pool
        self._seconds = seconds
        self._whole_budget = Budget(seconds, megabytes=megabytes)
        self._shortening = replace(self._whole_budget, positions=SHORTENING_POSITIONS)
        # Only the event loop touches this, so it needs no lock.
        self._answers: LRUCache[Hashable, object] = LRUCache(REMEMBERED_ANSWERS)

    async def run(self, urgency: Urgency, work: Callable[..., Result], *arguments: Hashable) -> Result:
        """`work(*arguments, cancellation)`, on a search thread."""
        return await self._remembered(urgency, (work, arguments), lambda cancellation: work(*arguments, cancellation))

    async def work_out(self, work: Callable[..., Result], *arguments: object) -> Result:
        """`work(*arguments)`, which is no search, but whose time grows with the length of a game."""
        return await self._pool.work.run(work, *arguments)

    async def solve_quickly(self, position: Position, short: bool, urgency: Urgency = Urgency.QUICK) -> Solution:
        budget = replace(self._whole_budget, positions=QUICK_POSITIONS)
        return await self.run(urgency, _solve, position, budget, short and self._shortening)

    async def solve(self, position: Position, short: bool) -> Solution:
        solution = await self.solve_quickly(position, short)
        if solution.verdict is not Verdict.UNKNOWN:
            return solution
        # When there is no room for a long search, "not sure" is a better answer than none.
        with suppress(Busy):
            return await self.run(Urgency.LONG, _solve, position, self._whole_budget, short and self._shortening)
        return solution

    async def assess_quickly(self, history: History) -> Assessment:
        budget = replace(self._whole_budget, positions=QUICK_PROBE_POSITIONS)
        return await self._assess(Urgency.QUICK, history, budget, min(self._seconds, QUICK_ASSESSMENT_SECONDS))

    async def assess(self, history: History, urgency: Urgency = Urgency.LONG) -> Assessment:
        first = await self.assess_quickly(history)
        if first.last_winnable == history.cursor or first.first_lost == first.last_winnable + 1:
            return first
        budget = replace(self._whole_budget, seconds=self._seconds * PROBE_SHARE)
        return await self._assess(urgency, history, budget, self._seconds * ASSESSMENT_BUDGETS)

    async def _assess(self, urgency: Urgency, history: History, budget: Budget, seconds: float) -> Assessment:
        # These outlast an interruption, so work that is begun again goes on from where it was.
        probed: dict[Position, Solution] = {}

        def work(cancellation: Cancellation) -> Assessment:
            def probe(position: Position) -> Solution | None:
                if position not in probed and sum(each.cpu_seconds for each in probed.values()) < seconds:
                    solution = solve(position, budget, cancellation)
                    if not cancellation.cancelled:
                        probed[position] = solution
                return probed.get(position)

            return assess(history, probe)

        key = (history.game, history.deal, history.steps[: history.cursor], budget)
        return await self._remembered(urgency, key, work)

    async def _remembered(self, urgency: Urgency, key: Hashable, work: Work[Result]) -> Result:
        if key in self._answers:
            return cast(Result, self._answers[key])
        # A hint must not come to wait at the urgency of a review that happens to need the same search.
        answer = await self._pool.run((urgency, key), work, urgency)
        self._answers[key] = answer
        return answer


def _solve(position: Position, budget: Budget, short: bool | Budget, cancellation: Cancellation) -> Solution:
    return solve(position, budget, cancellation, short=short)

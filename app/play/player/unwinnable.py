"""Finding the lost deals that could never have been won, since those break no streak."""

import asyncio
from asyncio import to_thread
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from ...rules import Game, deal
from ...solver import VERSION, Budget, Solution, Verdict, solve
from ...store import RecordStore, StoreUnavailable
from ...store.records import LOSSES, Result
from ..search_pool import Busy, SearchPool, Urgency

# One visit to the statistics sets off the checking of so many deals at most.
DEALS_CHECKED_AT_ONCE = 200
CHECK_SECONDS = 1
# Nearly every opening is decided at the first look, which need not wait behind other players' long searches.
LOOKS = (
    (Urgency.QUICK, Budget(seconds=CHECK_SECONDS / 10, megabytes=128)),
    (Urgency.BACKGROUND, Budget(seconds=CHECK_SECONDS, megabytes=128)),
)


class OpeningChecks:
    """The opening of each lost deal is put to the solver once, in the background."""

    def __init__(self, store: RecordStore, games: Mapping[str, Game], pool: SearchPool) -> None:
        self._store = store
        self._games = games
        self._pool = pool
        # By browser.
        self._under_way: dict[str, asyncio.Task[None]] = {}

    async def begin(self, browser: str) -> bool:
        """Returns whether any of the player's deals are being checked now."""
        deals = await to_thread(self._store.unchecked, browser, LOSSES, VERSION, DEALS_CHECKED_AT_ONCE)
        if deals and browser not in self._under_way:
            task = self._under_way[browser] = asyncio.create_task(self._check(browser, deals))
            task.add_done_callback(lambda _: self._under_way.pop(browser))
        return bool(deals)

    async def wait_for(self, browser: str, seconds: float) -> bool:
        """Returns whether the checks are still going on after so many seconds."""
        task = self._under_way.get(browser)
        if task:
            await asyncio.wait([task], timeout=seconds)
        return bool(task and not task.done())

    def close(self) -> None:
        for task in self._under_way.values():
            task.cancel()

    async def _check(self, browser: str, deals: list[tuple[str, str]]) -> None:
        # The deals that are left are taken up at the next visit.
        with suppress(StoreUnavailable):
            for game_id, number in deals:
                # One that finds the queue of slow searches full must not keep the rest from their quick look.
                with suppress(Busy):
                    await self._check_deal(browser, game_id, number)

    async def _check_deal(self, browser: str, game_id: str, number: str) -> None:
        solution = await self._solve_opening(game_id, int(number))
        result = Result.UNWINNABLE.value if solution.verdict is Verdict.UNWINNABLE else None
        # The pool is closed before the database, and waits for what is running.
        await self._pool.work.run(self._store.mark_checked, browser, game_id, number, VERSION, result)

    async def _solve_opening(self, game_id: str, number: int) -> Solution:
        solution = Solution(Verdict.UNKNOWN)
        if game_id not in self._games:
            return solution
        opening = deal(self._games[game_id], number)
        for urgency, budget in LOOKS:
            key = ("opening", game_id, number, urgency)
            solution = await self._pool.run(key, partial(solve, opening, budget), urgency)
            if solution.verdict is not Verdict.UNKNOWN:
                break
        return solution

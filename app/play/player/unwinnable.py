"""Finding the lost deals that could never have been won, since those break no streak."""

from asyncio import to_thread
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from ...rules import Game, deal
from ...solver import VERSION, Budget, Solution, Verdict, solve
from ...store import RecordStore
from ...store.records import LOSSES, Result
from ..search_pool import Busy, SearchPool, Urgency

DEALS_CHECKED_AT_ONCE = 40
CHECK_SECONDS = 1
# Nearly every opening is decided at the first look, which need not wait behind other players' long searches.
LOOKS = (
    (Urgency.QUICK, Budget(seconds=CHECK_SECONDS / 10, megabytes=128)),
    (Urgency.LONG, Budget(seconds=CHECK_SECONDS, megabytes=128)),
)


class OpeningChecks:
    def __init__(self, store: RecordStore, games: Mapping[str, Game], pool: SearchPool) -> None:
        self._store = store
        self._games = games
        self._pool = pool

    async def check_some(self, browser: str) -> None:
        """Put the opening of each lost deal to the solver, once, and a few at a time."""
        deals = await to_thread(self._store.unchecked, browser, LOSSES, VERSION, DEALS_CHECKED_AT_ONCE)
        seconds_spent = 0.0
        with suppress(Busy):
            for game_id, number in deals:
                solution = await self._solve_opening(game_id, int(number))
                result = Result.UNWINNABLE.value if solution.verdict is Verdict.UNWINNABLE else None
                await to_thread(self._store.mark_checked, browser, game_id, number, VERSION, result)
                seconds_spent += solution.cpu_seconds
                if seconds_spent > CHECK_SECONDS:
                    break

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

"""Finding the lost deals that could never have been won, since those break no streak."""

import time
from asyncio import to_thread
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from ...rules import Game, deal
from ...solver import VERSION, Budget, Cancellation, Verdict, solve
from ...store import RecordStore
from ...store.records import LOSSES, Result
from ..search_pool import Busy, SearchPool

DEALS_CHECKED_AT_ONCE = 40
CHECK_SECONDS = 1
CHECK_BUDGET = Budget(seconds=CHECK_SECONDS, megabytes=128)


class OpeningChecks:
    def __init__(self, store: RecordStore, games: Mapping[str, Game], pool: SearchPool) -> None:
        self._store = store
        self._games = games
        self._pool = pool

    async def check_some(self, browser: str) -> None:
        """Put the opening of each lost deal to the solver, once, and a few at a time."""
        deals = await to_thread(self._store.unchecked, browser, LOSSES, VERSION, DEALS_CHECKED_AT_ONCE)
        if not deals:
            return
        with suppress(Busy):
            verdicts = await self._pool.run(tuple(deals), partial(self._verdicts, deals))
            for (game_id, number), verdict in zip(deals, verdicts, strict=False):
                result = Result.UNWINNABLE.value if verdict is Verdict.UNWINNABLE else None
                await to_thread(self._store.mark_checked, browser, game_id, number, VERSION, result)

    def _verdicts(self, deals: list[tuple[str, str]], cancellation: Cancellation) -> list[Verdict]:
        """A verdict for as many of the first deals as there is time for."""
        deadline = time.thread_time() + CHECK_SECONDS
        verdicts = []
        for game_id, number in deals:
            if game_id in self._games:
                opening = deal(self._games[game_id], int(number))
                verdicts.append(solve(opening, CHECK_BUDGET, cancellation).verdict)
            else:
                verdicts.append(Verdict.UNKNOWN)
            if time.thread_time() > deadline:
                break
        return verdicts

"""Looking back over a player's games: statistics, past games, and daily deals won."""

import time
from asyncio import to_thread
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import partial

from ...rules import Game, deal
from ...solver import VERSION, Budget, Cancellation, Verdict, solve
from ...store import GameRecord, RecordStore, Tally
from ..search_pool import Busy, SearchPool
from ..session.results import WINS, Result
from ..session.state import Session
from ..session.storage import session_from_row
from .statistics import Statistics, statistics

DEALS_CHECKED_AT_ONCE = 40
CHECK_SECONDS = 1
CHECK_BUDGET = Budget(seconds=CHECK_SECONDS, megabytes=128)


class Logbook:
    def __init__(self, store: RecordStore, games: Mapping[str, Game], pool: SearchPool) -> None:
        self._store = store
        self._games = games
        self._pool = pool

    async def statistics(self, browser: str) -> dict[Game, Statistics]:
        with suppress(Busy):
            await self._excuse_unwinnable_deals(browser)
        tallies = {name: Tally(name, results="", best_clock=None, best_moves=None) for name in self._games}
        for tally in await to_thread(self._store.tallies, browser):
            tallies[tally.game] = tally
        return {game: statistics(tallies[name]) for name, game in self._games.items()}

    def dailies_won(self, browser: str, first: date, last: date) -> dict[date, list[Game]]:
        won: dict[date, list[Game]] = {}
        for day, game, result in self._store.daily_results(browser, first.isoformat(), last.isoformat()):
            if result in WINS and game in self._games:
                won.setdefault(date.fromisoformat(day), []).append(self._games[game])
        return won

    def past_games(self, browser: str, limit: int, before: tuple[int, str, str] | None) -> list[Session]:
        """Newest first. `before` is the time, game and deal of the last one on the previous page."""
        return self._as_sessions(self._store.newest(browser, limit, before))

    def in_progress(self, browser: str, limit: int) -> list[Session]:
        return self._as_sessions(self._store.in_progress(browser, limit))

    def _as_sessions(self, rows: list[GameRecord]) -> list[Session]:
        return [session_from_row(self._games[row.game], row) for row in rows if row.game in self._games]

    async def _excuse_unwinnable_deals(self, browser: str) -> None:
        """Put the opening of each game that was not won to the solver, once, and a few at a time."""
        not_won = (Result.OPEN, Result.STUCK)
        deals = await to_thread(self._store.unchecked, browser, not_won, VERSION, DEALS_CHECKED_AT_ONCE)
        if not deals:
            return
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

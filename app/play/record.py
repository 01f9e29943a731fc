"""A player's record: statistics, past games and daily deals won."""

import time
from asyncio import to_thread
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

from ..rules import Game, deal
from ..solver import VERSION, Budget, Cancellation, Verdict, solve
from ..store import GameRecord, RecordStore, Tally
from .pool import Busy, SearchPool
from .results import WINS, Result
from .session import Session
from .statistics import Statistics, statistics

CHECKED_AT_ONCE = 40
CHECK = Budget(seconds=1, megabytes=128)


class Record:
    def __init__(self, store: RecordStore, games: Mapping[str, Game], pool: SearchPool) -> None:
        self._store, self._games, self._pool = store, games, pool

    async def statistics(self, browser: str) -> dict[Game, Statistics]:
        with suppress(Busy):
            await self._excuse_unwinnable_deals(browser)
        tallies = {tally.game: tally for tally in await to_thread(self._store.tallies, browser)}
        return {
            game: statistics(tallies.get(name) or Tally(name, "", None, None)) for name, game in self._games.items()
        }

    async def _excuse_unwinnable_deals(self, browser: str) -> None:
        """Put the opening of each game that was not won to the solver, once, and a few at a time."""
        deals = await to_thread(self._store.unchecked, browser, (Result.OPEN, Result.STUCK), VERSION, CHECKED_AT_ONCE)

        def check(cancellation: Cancellation) -> list[Verdict]:
            end, verdicts = time.thread_time() + (CHECK.seconds or 0), []
            for name, number in deals:
                game = self._games.get(name)
                verdicts.append(
                    solve(deal(game, int(number)), CHECK, cancellation).verdict if game else Verdict.UNKNOWN
                )
                if time.thread_time() > end:
                    break
            return verdicts

        for (name, number), verdict in zip(
            deals, await self._pool.run(tuple(deals), check) if deals else [], strict=False
        ):
            result = Result.UNWINNABLE.value if verdict is Verdict.UNWINNABLE else None
            await to_thread(self._store.mark_checked, browser, name, number, VERSION, result)

    def dailies_won(self, browser: str, first: date, last: date) -> dict[date, list[Game]]:
        won: dict[date, list[Game]] = {}
        for day, game, result in self._store.daily_results(browser, first.isoformat(), last.isoformat()):
            if result in WINS and game in self._games:
                won.setdefault(date.fromisoformat(day), []).append(self._games[game])
        return won

    def past_games(self, browser: str, limit: int, before: tuple[int, str, str] | None) -> list[Session]:
        return self._sessions(self._store.newest(browser, limit, before))

    def in_progress(self, browser: str, limit: int) -> list[Session]:
        return self._sessions(self._store.in_progress(browser, limit))

    def _sessions(self, records: list[GameRecord]) -> list[Session]:
        return [Session.from_record(self._games[each.game], each) for each in records if each.game in self._games]

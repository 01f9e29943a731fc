"""The deal of the day."""

import hashlib
from asyncio import to_thread
from datetime import date
from functools import partial

from ...rules import Game
from ...rules.setups import Start
from ...store import DailyStore
from ..search_pool import Busy, SearchPool, Urgency
from ..wall_clock import EARLIEST_ZONE, today
from .dealer import LAST_RANDOM_DEAL, MOST_MISSES
from .grades import is_proven_winnable

FIRST_DAY = date(2026, 1, 1)


def has_a_deal(day: date) -> bool:
    """A day's deal is open from when that day begins anywhere on Earth."""
    return FIRST_DAY <= day <= today(EARLIEST_ZONE)


class DailyDeals:
    def __init__(self, store: DailyStore, pool: SearchPool) -> None:
        self._store = store
        self._pool = pool

    def known_deal(self, game: Game, day: date) -> int | None:
        """The day's deal, if it has been chosen. It starts no search, but waits for the database."""
        stored = self._store.deal(game.id, day.isoformat())
        return int(stored) if stored else None

    def day_of(self, game: Game, deal: Start) -> date | None:
        """The day on which this was the daily deal. It waits for the database, so call it on a thread."""
        stored = self._store.day_of(game.id, str(deal))
        return date.fromisoformat(stored) if stored else None

    async def deal(self, game: Game, day: date) -> int:
        if known := await to_thread(self.known_deal, game, day):
            return known
        number = await self._first_winnable(game, day)
        stored = await to_thread(self._store.propose, game.id, day.isoformat(), str(number))
        return int(stored)

    async def _first_winnable(self, game: Game, day: date) -> int:
        """Each candidate is a job of its own, so that other players' hints come in between."""
        for attempt in range(MOST_MISSES):
            number = _candidate(game, day, attempt)
            proof = partial(is_proven_winnable, game, number)
            if await self._pool.run(("daily", game, number), proof, Urgency.QUICK):
                return number
        raise Busy


def _candidate(game: Game, day: date, attempt: int) -> int:
    """The candidates depend on the game and the date alone, so servers that share nothing still agree."""
    digest = hashlib.sha256(f"{game.id} {day} {attempt}".encode()).digest()
    return 1 + int.from_bytes(digest) % LAST_RANDOM_DEAL

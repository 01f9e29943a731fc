"""The deal of the day."""

import hashlib
from asyncio import to_thread
from datetime import UTC, date, datetime

from ..rules import Game
from ..solver import Cancellation
from ..store import DailyStore
from .deals import LAST_RANDOM_DEAL, MOST_MISSES
from .grading import is_proven_winnable
from .pool import Busy, SearchPool


def today() -> date:
    return datetime.now(UTC).date()


class Daily:
    def __init__(self, store: DailyStore, pool: SearchPool) -> None:
        self._store, self._pool = store, pool

    async def known_deal(self, game: Game, day: date) -> int | None:
        stored = await to_thread(self._store.deal, game.id, day.isoformat())
        return int(stored) if stored else None

    async def deal(self, game: Game, day: date) -> int:
        if known := await self.known_deal(game, day):
            return known
        number = await self._pool.run((game, day), lambda cancellation: _first_winnable(game, day, cancellation))
        return int(await to_thread(self._store.propose, game.id, day.isoformat(), str(number)))


def _first_winnable(game: Game, day: date, cancellation: Cancellation) -> int:
    """The candidates depend on the game and the date alone, so servers that share nothing still agree."""
    for attempt in range(MOST_MISSES):
        digest = hashlib.sha256(f"{game.id} {day} {attempt}".encode()).digest()
        number = 1 + int.from_bytes(digest) % LAST_RANDOM_DEAL
        if is_proven_winnable(game, number, cancellation):
            return number
        if cancellation.cancelled:
            break
    raise Busy

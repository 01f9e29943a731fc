"""Choosing a new deal."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from ..rules import Game
from ..solver import Cancellation
from .grading import Kind, grade, is_proven_winnable
from .pool import Busy, SearchPool, Work

LAST_RANDOM_DEAL = 999_999_999
IN_STOCK = 3
LONGEST_WAIT = 4.0
# A game in which so many deals in a row give nothing is left alone until a player asks again.
MOST_MISSES = 500


def random_deal() -> int:
    return 1 + secrets.randbelow(LAST_RANDOM_DEAL)


class Dealer:
    """Keeps a few proven deals of each game ready. A grade is stocked once someone has asked for it."""

    def __init__(self, pool: SearchPool, games: Iterable[Game]) -> None:
        self._pool = pool
        self._stock: dict[tuple[Game, Kind], deque[int]] = {(game, Kind.WINNABLE): deque() for game in games}
        self._misses: dict[tuple[Game, Kind], int] = {}
        pool.next_chore = self._next_chore

    async def new_deal(self, game: Game, kind: Kind) -> tuple[int, Kind]:
        """A deal, and what is known of it: `kind`, or less if none of that kind was found in time."""
        if kind is Kind.ANY:
            return random_deal(), kind
        stock = self._stock.setdefault((game, kind), deque())
        self._misses[game, kind] = 0
        with suppress(Busy, TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                while not stock:
                    await self._pool.run((game, kind), partial(self._find_one, game, kind))
        self._pool.wake()
        for known in (kind, Kind.WINNABLE):
            if self._stock[game, known]:
                return self._stock[game, known].popleft(), known
        return random_deal(), Kind.ANY

    def _find_one(self, game: Game, kind: Kind, cancellation: Cancellation) -> None:
        end = time.monotonic() + LONGEST_WAIT
        while not self._stock[game, kind] and time.monotonic() < end and not cancellation.cancelled:
            self._try_one(game, kind, cancellation)

    def _try_one(self, game: Game, kind: Kind, cancellation: Cancellation) -> None:
        number = random_deal()
        self._misses[game, kind] = self._misses.get((game, kind), 0) + 1
        if not is_proven_winnable(game, number, cancellation):
            return
        found = kind if kind is Kind.WINNABLE else grade(game, number)
        self._misses[game, found] = 0
        for shelf in (self._stock.get((game, found)), self._stock[game, Kind.WINNABLE]):
            if shelf is not None and len(shelf) < IN_STOCK:
                shelf.append(number)
                return

    def _next_chore(self) -> Work[None] | None:
        short = [
            key
            for key, shelf in [*self._stock.items()]
            if len(shelf) < IN_STOCK and self._misses.get(key, 0) < MOST_MISSES
        ]
        return partial(self._try_one, *min(short, key=lambda key: len(self._stock[key]))) if short else None

"""Choosing a new deal."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ...rules import Game
from ...solver import Cancellation
from ..search_pool import Busy, SearchPool, Urgency, Work
from .grades import DealKind, grade_for, is_proven_winnable, score_deal

LAST_RANDOM_DEAL = 999_999_999
KEPT_READY = 3
LONGEST_WAIT_SECONDS = 4.0
# A game in which so many deals in a row give nothing is left alone until a player asks again.
MOST_MISSES = 500


def random_deal() -> int:
    return 1 + secrets.randbelow(LAST_RANDOM_DEAL)


class NewDeal(NamedTuple):
    number: int
    # What is known of it: the kind that was asked for, or less if none of that kind was found in time.
    kind: DealKind
    # The grader's score, which every deal has unless it was taken at random.
    score: float | None = None


class _ReadyDeal(NamedTuple):
    number: int
    score: float


class Dealer:
    """Keeps a few deals ready of each game and kind that someone plays. Until then it searches for nothing."""

    def __init__(self, pool: SearchPool) -> None:
        self._pool = pool
        self._ready: dict[tuple[Game, DealKind], deque[_ReadyDeal]] = {}
        self._misses: dict[tuple[Game, DealKind], int] = {}
        pool.add_chores(self._next_chore)

    def keep_ready(self, game: Game, kind: DealKind) -> None:
        """Someone plays this game, and will want such a deal next."""
        if kind is DealKind.ANY or (game, kind) in self._ready:
            return
        # A winnable deal is what a player gets if none of their grade is found in time.
        self._ready.setdefault((game, DealKind.WINNABLE), deque())
        self._ready.setdefault((game, kind), deque())
        self._pool.wake()

    async def new_deal(self, game: Game, kind: DealKind) -> NewDeal:
        if kind is DealKind.ANY:
            return NewDeal(random_deal(), kind)
        self.keep_ready(game, kind)
        await self._wait_for_one(game, kind)
        self._pool.wake()
        for known in (kind, DealKind.WINNABLE):
            if ready := self._ready[game, known]:
                number, score = ready.popleft()
                return NewDeal(number, known, score)
        return NewDeal(random_deal(), DealKind.ANY)

    async def _wait_for_one(self, game: Game, kind: DealKind) -> None:
        ready = self._ready[game, kind]
        self._misses[game, kind] = 0
        with suppress(Busy, TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                # Each try is a job of its own, so that other players' hints come in between.
                while not ready:
                    await self._pool.run((game, kind), partial(self._try_one, game, kind), Urgency.QUICK)

    def _try_one(self, game: Game, kind: DealKind, cancellation: Cancellation) -> None:
        number = random_deal()
        self._misses[game, kind] = self._misses.get((game, kind), 0) + 1
        if not is_proven_winnable(game, number, cancellation):
            return
        score = score_deal(game, number, cancellation)
        if cancellation.cancelled:
            return
        found = kind if kind is DealKind.WINNABLE else grade_for(game, score)
        self._misses[game, found] = 0
        # A deal of another grade than the one looked for is still worth keeping.
        for use in (found, DealKind.WINNABLE):
            ready = self._ready.get((game, use))
            if ready is not None and len(ready) < KEPT_READY:
                ready.append(_ReadyDeal(number, score))
                return

    def _next_chore(self) -> Work[None] | None:
        """One try for the game and kind of which fewest are ready."""
        # This runs on a search thread, so it reads a copy while the event loop may be adding a kind.
        counts = {key: len(ready) for key, ready in list(self._ready.items())}
        short = [key for key, count in counts.items() if count < KEPT_READY and self._misses.get(key, 0) < MOST_MISSES]
        if not short:
            return None
        game, kind = min(short, key=counts.__getitem__)
        return partial(self._try_one, game, kind)

"""Keeping a few puzzles ready, and choosing each day's."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from functools import partial

from ...measurements import spare_puzzles_for
from ...rules import Game
from ...rules.setup_codes import decode_setup
from ...rules.setups import Setup, Theme
from ...solver import Cancellation
from ...store import DailyStore
from ..search_pool import Busy, SearchPool, Urgency, Work
from .finder import find_puzzle

KEPT_READY = 3
# A player waits this long before they get one of the game's spare puzzles, or that long if it has none.
SECONDS_BEFORE_A_SPARE = 2.0
LONGEST_WAIT_SECONDS = 10.0
# A game in which so many tries in a row give nothing is left alone until a player asks again.
MOST_MISSES = 2000

ThemesOf = Callable[[Game], Collection[Theme]]


class PuzzleSupply:
    """It searches for nothing in a game until someone has asked for a puzzle there."""

    def __init__(self, days: DailyStore, pool: SearchPool, themes_of: ThemesOf) -> None:
        self._days = days
        self._pool = pool
        self._themes_of = themes_of
        self._ready: dict[Game, deque[Setup]] = {}
        self._misses: dict[Game, int] = {}
        pool.add_chores(self._next_chore)

    async def take(self, game: Game) -> Setup | None:
        """It is None if none is found in time."""
        ready = self._ready.setdefault(game, deque())
        self._misses[game] = 0
        spares = spare_puzzles_for(game)
        with suppress(Busy, TimeoutError):
            async with asyncio.timeout(SECONDS_BEFORE_A_SPARE if spares else LONGEST_WAIT_SECONDS):
                # Each try is a job of its own, so that other players' hints come in between.
                while not ready:
                    await self._pool.run(("puzzle", game), partial(self._try_one, game), Urgency.QUICK)
        puzzle = ready.popleft() if ready else decode_setup(game, secrets.choice(spares)) if spares else None
        self._pool.wake()
        return puzzle

    async def of_the_day(self, game: Game, day: date) -> Setup | None:
        """Whoever asks first chooses it for everyone on this server."""
        code = await asyncio.to_thread(self._days.deal, game.id, day.isoformat())
        if code is None and (puzzle := await self.take(game)):
            code = await asyncio.to_thread(self._days.propose, game.id, day.isoformat(), puzzle.code)
        return decode_setup(game, code) if code else None

    def _try_one(self, game: Game, cancellation: Cancellation) -> None:
        self._misses[game] += 1
        puzzle = find_puzzle(game, self._themes_of(game) or [Theme.LOOK_AHEAD], secrets.token_hex(8), cancellation)
        if puzzle and not cancellation.cancelled:
            self._misses[game] = 0
            self._ready[game].append(puzzle)

    def _next_chore(self) -> Work[None] | None:
        """One try for the game in which fewest are ready."""
        # This runs on a search thread, so it reads a copy while the event loop may be adding a game.
        counts = {game: len(ready) for game, ready in list(self._ready.items())}
        short = [
            game for game, count in counts.items() if count < KEPT_READY and self._misses.get(game, 0) < MOST_MISSES
        ]
        return partial(self._try_one, min(short, key=counts.__getitem__)) if short else None

"""The grades that pages show. A page reads what is stored, and the rest is worked out in the background."""

import asyncio
import threading
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ...rules import Game
from ...solver.grader import GRADER_VERSION
from ...store import StoreUnavailable
from ...store.scores import ScoreKey, ScoreStore
from ..search_pool import Busy, SearchPool, Urgency
from .grades import DealKind, grade_for, score_deal

# Two pages of past games. Any more are passed over, so that grades cannot crowd out other background work.
MOST_UNDER_WAY = 40


class Deal(NamedTuple):
    game: Game
    number: int


class StoredGrades:
    def __init__(self, store: ScoreStore, pool: SearchPool) -> None:
        self._store = store
        self._pool = pool
        self._under_way: dict[Deal, asyncio.Task[None]] = {}
        self._saving = threading.Lock()
        self._is_closed = False

    async def known(self, deals: Collection[Deal]) -> dict[Deal, DealKind]:
        """The grades of those that have a stored score. It starts no search."""
        by_key = {_key_of(deal): deal for deal in deals}
        scores = await asyncio.to_thread(self._store.scores, by_key)
        return {by_key[key]: grade_for(by_key[key].game, score) for key, score in scores.items()}

    async def remember(self, deal: Deal, score: float) -> None:
        # A score that is lost is worked out again when it is next wanted.
        with suppress(StoreUnavailable):
            await asyncio.to_thread(self._save, deal, score)

    def start_grading(self, deal: Deal) -> None:
        if deal not in self._under_way and len(self._under_way) < MOST_UNDER_WAY:
            task = asyncio.create_task(self._grade(deal))
            task.add_done_callback(lambda _: self._under_way.pop(deal))
            self._under_way[deal] = task

    async def wait_for(self, deal: Deal, seconds: float) -> None:
        """Returns once this process is not grading the deal, or after so many seconds."""
        if task := self._under_way.get(deal):
            await asyncio.wait([task], timeout=seconds)

    def close(self) -> None:
        """After this the database is not used. Cancelling a task does not stop its thread, so a save is waited for."""
        for task in self._under_way.values():
            task.cancel()
        with self._saving:
            self._is_closed = True

    def _save(self, deal: Deal, score: float) -> None:
        with self._saving:
            if not self._is_closed:
                self._store.save(_key_of(deal), score)

    async def _grade(self, deal: Deal) -> None:
        with suppress(Busy):
            work = partial(score_deal, deal.game, deal.number)
            score = await self._pool.run(("grade", deal), work, Urgency.BACKGROUND)
            await self.remember(deal, score)


def _key_of(deal: Deal) -> ScoreKey:
    return ScoreKey(deal.game.id, str(deal.number), GRADER_VERSION)

"""The grades that pages show. A page reads what is stored, and the rest is worked out in the background."""

import asyncio
import threading
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ...promptness import promptly
from ...rules import Game
from ...solver.grader import GRADER_VERSION
from ...store import StoreUnavailable
from ...store.scores import ScoreKey, ScoreStore
from ..fair_shares import Asker, current_asker
from ..loop_load import LoopLoad
from ..search_pool import Busy, SearchPool, Urgency
from .grades import DealKind, grade_for, score_deal

# Two pages of past games, for each asker. Any more are passed over, so that grades cannot crowd out their review.
MOST_UNDER_WAY = 40


class Deal(NamedTuple):
    game: Game
    number: int


class _Grading(NamedTuple):
    task: asyncio.Task[None]
    asker: Asker


class StoredGrades:
    def __init__(self, store: ScoreStore, pool: SearchPool) -> None:
        self._store = store
        self._pool = pool
        self._under_way: dict[Deal, _Grading] = {}
        self._load = LoopLoad()
        self._saving = threading.Lock()
        self._is_closed = False

    async def known(self, deals: Collection[Deal]) -> dict[Deal, DealKind]:
        """The grades of those that have a stored score. It starts no search."""
        by_key = {_key_of(deal): deal for deal in deals}
        scores = await promptly(self._store.scores, by_key)
        return {by_key[key]: grade_for(by_key[key].game, score) for key, score in scores.items()}

    async def remember(self, deal: Deal, score: float) -> None:
        # A score that is lost is worked out again when it is next wanted.
        with suppress(StoreUnavailable):
            await asyncio.to_thread(self._save, deal, score)

    def start_grading(self, deals: Iterable[Deal]) -> None:
        asker = current_asker.get()
        room = MOST_UNDER_WAY - sum(grading.asker == asker for grading in self._under_way.values())
        for deal in [deal for deal in dict.fromkeys(deals) if deal not in self._under_way][:room]:
            self._under_way[deal] = _Grading(asyncio.create_task(self._grade(deal)), asker)

    async def wait_for(self, deal: Deal, seconds: float) -> None:
        """Returns once this process is not grading the deal, or after so many seconds."""
        if grading := self._under_way.get(deal):
            await asyncio.wait([grading.task], timeout=seconds)

    def close(self) -> None:
        """After this the database is not used. Cancelling a task does not stop its thread, so a save is waited for."""
        for grading in self._under_way.values():
            grading.task.cancel()
        with self._saving:
            self._is_closed = True

    def _save(self, deal: Deal, score: float) -> None:
        with self._saving:
            if not self._is_closed:
                self._store.save(_key_of(deal), score)

    async def _grade(self, deal: Deal) -> None:
        work = partial(score_deal, deal.game, deal.number)
        try:
            await self._load.wait_for_room()
            with suppress(Busy):
                await self.remember(deal, await self._pool.run(("grade", deal), work, Urgency.BACKGROUND))
        finally:
            del self._under_way[deal]


def _key_of(deal: Deal) -> ScoreKey:
    return ScoreKey(deal.game.id, str(deal.number), GRADER_VERSION)

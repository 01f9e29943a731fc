"""Par, which is the length of the solver's short win. It tells that a deal can be won, so only its winners see it."""

import asyncio
from contextlib import suppress
from functools import partial

from ...rules import Game, deal
from ...rules.replays import encode_replay
from ...rules.setups import Start
from ...solver import VERSION, Budget, Cancellation, solve
from ...store import StoreUnavailable
from ...store.pars import Par, ParStore
from ...store.records import DealKey
from ..coach.analyst import SHORTENING_POSITIONS
from ..search_pool import Busy, SearchPool, Urgency

# Both are counted in positions, so that every server finds the same par. The line is shortened as much as the coach's
# are, so that a review gives the same figure.
_FINDING = Budget(seconds=None, positions=1_500_000, megabytes=128)
_SHORTENING = Budget(seconds=None, positions=SHORTENING_POSITIONS, megabytes=128)


class Pars:
    def __init__(self, store: ParStore, pool: SearchPool) -> None:
        self._store = store
        self._pool = pool
        # The event loop holds a task only weakly.
        self._under_way: set[asyncio.Task[Par | None]] = set()

    def known(self, game: Game, number: Start) -> Par | None:
        """It starts no search, but waits for the database. The par of an older solver is not known any more."""
        par = self._store.par(DealKey(game.id, str(number)))
        return par if par and par.version >= VERSION else None

    async def work_out(self, game: Game, number: Start, patience: float | None = None) -> Par | None:
        """It is None if there is no room for the search, or if that takes longer than `patience` and so goes on."""
        task = asyncio.create_task(self._search_and_save(game, number))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        await asyncio.wait([task], timeout=patience)
        return task.result() if task.done() else None

    async def _search_and_save(self, game: Game, number: Start) -> Par | None:
        par = None
        # One that is lost is worked out again when it is next wanted.
        with suppress(Busy, StoreUnavailable):
            par = await self._pool.run(("par", game, number), partial(_search, game, number), Urgency.LONG)
            await self._pool.work.run(self._store.save, DealKey(game.id, str(number)), par)
        return par


def _search(game: Game, number: Start, cancellation: Cancellation) -> Par:
    moves = solve(deal(game, number), _FINDING, cancellation, short=_SHORTENING).moves
    return Par(VERSION, len(moves), encode_replay(game, number, moves))

"""Par, which is the length of the solver's short win. It tells that a deal can be won, so only its winners see it."""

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
from ..search_pool import SearchPool, Urgency

# Both are counted in positions, so that every server finds the same par. The line is shortened as much as the coach's
# are, so that a review gives the same figure.
_FINDING = Budget(seconds=None, positions=1_500_000, megabytes=128)
_SHORTENING = Budget(seconds=None, positions=SHORTENING_POSITIONS, megabytes=128)


class Pars:
    def __init__(self, store: ParStore, pool: SearchPool) -> None:
        self._store = store
        self._pool = pool

    def known(self, game: Game, number: Start) -> Par | None:
        """It starts no search, but waits for the database. The par of an older solver is not known any more."""
        par = self._store.par(DealKey(game.id, str(number)))
        return par if par and par.version >= VERSION else None

    async def work_out(self, game: Game, number: Start) -> Par:
        """The search goes on, and its par is stored, even if the caller stops waiting."""
        return await self._pool.run(("par", game, number), partial(self._search_and_save, game, number), Urgency.LONG)

    def _search_and_save(self, game: Game, number: Start, cancellation: Cancellation) -> Par:
        par = _search(game, number, cancellation)
        # One that is lost is worked out again when it is next wanted.
        if not cancellation.cancelled:
            with suppress(StoreUnavailable):
                self._store.save(DealKey(game.id, str(number)), par)
        return par


def _search(game: Game, number: Start, cancellation: Cancellation) -> Par:
    moves = solve(deal(game, number), _FINDING, cancellation, short=_SHORTENING).moves
    return Par(VERSION, len(moves), encode_replay(game, number, moves))

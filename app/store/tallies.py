"""Working statistics out from attempts, and the two changes that a player may make to them."""

import time
from typing import Any, Literal, NamedTuple

from sqlalchemy import Select, bindparam, case, func, select, tuple_, update

from .database import Database, pause_as_long_as
from .players import THIS_PLAYER, locked_player
from .records import WINS, Result
from .schema import attempts, played_deals

ATTEMPTS_IN_A_STEP = 500

BestField = Literal["best_clock", "best_moves"]

_OWNED = attempts.c.player == THIS_PLAYER
_COUNTED = attempts.c.counted == 1
# A deal has the result of its best attempt. This lists them from the worst, and a draft ranks below them all.
_WORST_FIRST = (Result.STUCK, Result.OPEN, *reversed(WINS))
_RANKS = {result.value: rank for rank, result in enumerate(_WORST_FIRST, 1)} | {Result.LEFT.value: 1}


class Tally(NamedTuple):
    """`results` has a letter for each deal played, oldest first. A deal that was left counts as stuck."""

    game: str
    results: str
    best_clock: int | None
    best_moves: int | None


class Adjustments(NamedTuple):
    """What a player can change in one game's statistics."""

    uncounted_attempts: int
    # The game's bests, but only those that were carried over from database 0001 or export 1.
    old_best_clock: int | None
    old_best_moves: int | None


def _select_deal_results() -> Select[Any, Any, Any, Any]:
    """The deal, result and bests of each deal of one game that counts, in the order in which they were begun."""
    rank = case(_RANKS, value=attempts.c.result, else_=0)
    started_at = case((attempts.c.result != Result.UNPLAYED.value, attempts.c.started_at))
    deals = (
        select(
            attempts.c.deal,
            func.max(rank).label("rank"),
            func.min(started_at).label("started_at"),
            func.min(attempts.c.best_clock).label("best_clock"),
            func.min(attempts.c.best_moves).label("best_moves"),
        )
        .where(_OWNED, attempts.c.game == bindparam("of_game"), _COUNTED)
        .group_by(attempts.c.deal)
        .subquery()
    )
    unwinnable = select(played_deals.c.game, played_deals.c.deal).where(
        played_deals.c.player == THIS_PLAYER, played_deals.c.unwinnable == 1
    )
    is_unwon = deals.c.rank.between(1, _RANKS[Result.OPEN])
    is_excused = is_unwon & tuple_(bindparam("of_game"), deals.c.deal).in_(unwinnable)
    letter = func.substr("".join(_WORST_FIRST), deals.c.rank, 1)
    result = case((deals.c.rank == 0, ""), (is_excused, Result.UNWINNABLE.value), else_=letter)
    fields = (deals.c.deal, result.label("result"), deals.c.best_clock, deals.c.best_moves)
    return select(*fields).order_by(deals.c.started_at, deals.c.rank)


def _select_tally() -> Select[Any, Any, Any]:
    """The database reads one narrow index and joins the letters, so no row is fetched for each attempt."""
    deals = _DEAL_RESULTS.subquery()
    return select(
        func.aggregate_strings(deals.c.result, ""), func.min(deals.c.best_clock), func.min(deals.c.best_moves)
    )


_DEAL_RESULTS = _select_deal_results()
_TALLY = _select_tally()
_NEXT_GAME = select(func.min(attempts.c.game)).where(_OWNED, attempts.c.game > bindparam("after"))


class TallyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tallies(self, browser: str) -> list[Tally]:
        """One query for each game played is quicker than one for all, which would sort every deal twice."""
        tallies = []
        game = ""
        with self._database.connect() as connection:
            while game := connection.scalar(_NEXT_GAME, {"browser": browser, "after": game}) or "":
                results, *bests = connection.execute(_TALLY, {"browser": browser, "of_game": game}).one()
                tallies.append(Tally(game, results or "", *bests))
        return tallies

    def results_by_deal(self, browser: str, game: str) -> dict[str, str]:
        """The letters of one game's tally, each under its deal."""
        with self._database.connect() as connection:
            rows = connection.execute(_DEAL_RESULTS, {"browser": browser, "of_game": game})
            return {row.deal: row.result for row in rows}

    def has_other_open_deal(self, browser: str, game: str, deal: str) -> bool:
        query = select(attempts.c.deal).where(
            _OWNED, attempts.c.result == Result.OPEN.value, attempts.c.game == game, attempts.c.deal != deal
        )
        with self._database.connect() as connection:
            return connection.scalar(query.limit(1), {"browser": browser}) is not None

    def adjustments(self, browser: str, game: str) -> Adjustments:
        of_game = (_OWNED, attempts.c.game == game)
        uncounted = select(func.count()).where(*of_game, ~_COUNTED, attempts.c.result != Result.UNPLAYED.value)
        old_bests = []
        with self._database.connect() as connection:
            for best in (attempts.c.best_clock, attempts.c.best_moves):
                holder = select(best, attempts.c.carried).where(*of_game, _COUNTED, best.is_not(None))
                row = connection.execute(holder.order_by(best, "carried").limit(1), {"browser": browser}).first()
                old_bests.append(row[0] if row and row.carried else None)
            return Adjustments(connection.scalar(uncounted, {"browser": browser}) or 0, *old_bests)

    def clear_old_best(self, browser: str, game: str, field: BestField, value: int) -> None:
        """Naming the value keeps a second click from clearing the next best too."""
        holders = update(attempts).where(
            _OWNED, attempts.c.game == game, attempts.c.carried == 1, attempts.c[field] == value
        )
        with self._database.writing() as connection:
            connection.execute(holders.values({field: None}), {"browser": browser})

    def set_counted(self, browser: str, game: str, counted: bool) -> None:
        """Take all of a game's attempts out of the statistics, or put them back. It goes in steps, as others play."""
        to_change = (_OWNED, attempts.c.game == game, attempts.c.counted != int(counted))
        some_deals = select(attempts.c.deal).where(*to_change).limit(ATTEMPTS_IN_A_STEP).correlate(None)
        step = update(attempts).where(*to_change, attempts.c.deal.in_(some_deals)).values(counted=int(counted))
        while True:
            with self._database.transaction() as connection:
                began = time.monotonic()
                locked_player(self._database, connection, browser)
                if connection.execute(step, {"browser": browser}).rowcount < ATTEMPTS_IN_A_STEP:
                    return
            pause_as_long_as(began)

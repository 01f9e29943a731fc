"""Working statistics out from attempts, and the two changes that a player may make to them."""

from collections import defaultdict
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, select, update

from .compiled import constant, limited
from .database import Database
from .pacing import Pacer
from .played_deals import IS_NUMBERED
from .players import THIS_PLAYER, locked_player
from .records import WINS, Result
from .schema import attempts, played_deals

BestField = Literal["best_clock", "best_moves"]

# A player's attempts, apart from those at setups.
_OWNED = (attempts.c.player == THIS_PLAYER) & IS_NUMBERED
_COUNTED = attempts.c.counted == 1
# A deal has the result of its best attempt.
_WORST_FIRST = (Result.UNPLAYED, Result.STUCK, Result.OPEN, *reversed(WINS))
_RANKS = {result.value: rank for rank, result in enumerate(_WORST_FIRST)}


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


def _select_attempts_of_game() -> Select[Any, Any, Any, Any]:
    """The deals and the results of one game's attempts, each joined into a string, and their bests.

    The database reads one narrow index in its own order, so nothing is sorted and no row is fetched for each attempt.
    """
    rows = (
        select(attempts.c.deal, attempts.c.result, attempts.c.best_clock, attempts.c.best_moves)
        .where(_OWNED, attempts.c.game == bindparam("of_game"), _COUNTED)
        .order_by(attempts.c.started_at, attempts.c.result)
        .subquery()
    )
    strings = (func.aggregate_strings(rows.c.deal, " "), func.aggregate_strings(rows.c.result, " "))
    return select(*strings, func.min(rows.c.best_clock), func.min(rows.c.best_moves))


_ATTEMPTS_OF_GAME = _select_attempts_of_game()
_NEXT_GAME = select(func.min(attempts.c.game)).where(_OWNED, attempts.c.game > bindparam("after"))
_UNWINNABLE = select(played_deals.c.game, played_deals.c.deal).where(
    played_deals.c.player == THIS_PLAYER, played_deals.c.unwinnable == 1
)
_OTHER_OPEN_DEAL = limited(
    select(attempts.c.deal).where(
        _OWNED,
        attempts.c.result == constant(Result.OPEN),
        attempts.c.game == bindparam("game"),
        attempts.c.deal != bindparam("deal"),
    ),
    constant(1),
)


def _unwinnable_deals(connection: Connection, browser: str) -> defaultdict[str, list[str]]:
    """The deals that could never be won, under their games."""
    deals = defaultdict(list)
    for game, deal in connection.execute(_UNWINNABLE, {"browser": browser}):
        deals[game].append(deal)
    return deals


def _read_game(
    connection: Connection, browser: str, game: str, unwinnable: list[str]
) -> tuple[dict[str, str], int | None, int | None]:
    """Each deal's result, in the order in which they were begun, and the best time and the fewest moves."""
    parameters = {"browser": browser, "of_game": game}
    deals, letters, best_clock, best_moves = connection.execute(_ATTEMPTS_OF_GAME, parameters).one()
    results: dict[str, str] = {}
    if deals:
        for deal, letter in zip(deals.split(" "), letters.replace(Result.LEFT, Result.STUCK).split(" "), strict=True):
            if _RANKS[letter] > _RANKS[results.get(deal, "")]:
                results[deal] = letter
    for deal in unwinnable:
        if deal in results and results[deal] not in WINS:
            results[deal] = Result.UNWINNABLE.value
    return results, best_clock, best_moves


class TallyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tallies(self, browser: str) -> list[Tally]:
        tallies = []
        game = ""
        with self._database.connect() as connection:
            unwinnable = _unwinnable_deals(connection, browser)
            while game := connection.scalar(_NEXT_GAME, {"browser": browser, "after": game}) or "":
                results, best_clock, best_moves = _read_game(connection, browser, game, unwinnable[game])
                tallies.append(Tally(game, "".join(results.values()), best_clock, best_moves))
        return tallies

    def results_by_deal(self, browser: str, game: str) -> dict[str, str]:
        """The letters of one game's tally, each under its deal."""
        with self._database.connect() as connection:
            unwinnable = _unwinnable_deals(connection, browser)
            return _read_game(connection, browser, game, unwinnable[game])[0]

    def bests_without(self, browser: str, game: str, deal: str, started_at: int) -> tuple[int | None, int | None]:
        """The game's best time and fewest moves, but for the attempt that began at that moment."""
        is_another = (attempts.c.deal != deal) | (attempts.c.started_at != started_at)
        query = select(func.min(attempts.c.best_clock), func.min(attempts.c.best_moves))
        query = query.where(_OWNED, attempts.c.game == game, _COUNTED, is_another)
        with self._database.connect() as connection:
            best_clock, best_moves = connection.execute(query, {"browser": browser}).one()
        return best_clock, best_moves

    def has_other_open_deal(self, browser: str, game: str, deal: str) -> bool:
        return bool(self._database.read_compiled(_OTHER_OPEN_DEAL, {"browser": browser, "game": game, "deal": deal}))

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
        some_deals = select(attempts.c.deal).where(*to_change).limit(bindparam("deals")).correlate(None)
        step = update(attempts).where(*to_change, attempts.c.deal.in_(some_deals)).values(counted=int(counted))
        pacer = Pacer(self._database)
        while True:
            with pacer.step() as connection:
                locked_player(self._database, connection, browser)
                if connection.execute(step, {"browser": browser, "deals": pacer.deals}).rowcount < pacer.deals:
                    return

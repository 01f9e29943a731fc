"""Lists of a player's attempts: for the start page, for past games and for an export."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Exists, Table, bindparam, exists, func, select, tuple_, update

from .compiled import constant, constants, limited
from .database import Database
from .played_deals import HAS_ROLE, IS_PUZZLE, OF_ITS_DEAL, among, read_deals
from .players import THIS_PLAYER, player_of
from .records import FINISHED_WINS, WINS, DealKey, PlayedDeal, Result, Role
from .schema import attempts, played_deals

DEALS_READ_AT_ONCE = 200

# A deal's place in a list: when its latest attempt was last played, its game and its deal.
Bookmark = tuple[int, str, str]

OWNED = attempts.c.player == THIS_PLAYER
SORT_KEY = (attempts.c.played_at, attempts.c.game, attempts.c.deal)
NEWEST_FIRST = [column.desc() for column in SORT_KEY]
IS_LATEST = attempts.c.role == constant(Role.LATEST)
SIBLING = attempts.alias("sibling")


class AttemptSummary(NamedTuple):
    """An attempt without its steps."""

    game: str
    deal: str
    id: str
    role: str | None
    origin: str
    result: str
    counted: int
    move_count: int
    clock: int
    started_at: int
    played_at: int
    has_steps: bool


class PastDeal(NamedTuple):
    bookmark: Bookmark
    starred: bool
    unwinnable: bool
    helped: bool
    solved: bool
    # The latest comes first, and then the newest.
    attempts: list[AttemptSummary]


class ListFilter(NamedTuple):
    game: str | None = None
    # Any result, if there are none.
    results: Sequence[str] = ()
    only_starred: bool = False


_FLAGS = [played_deals.c[name] for name in PastDeal._fields[1:-1]]
_SUMMARY = select(*(attempts.c[name] for name in AttemptSummary._fields[:-1]), attempts.c.steps != constant(""))


def has_sibling(table: Table, condition: ColumnElement[bool]) -> Exists:
    """Whether any attempt at the deal of a table's row meets a condition on `SIBLING`."""
    return exists().where(*(SIBLING.c[name] == table.c[name] for name in ("player", "game", "deal")), condition)


def older_than(bookmark: Bookmark | None) -> list[ColumnElement[bool]]:
    if bookmark is None:
        return []
    # The second condition implies the first, but it is the first that lets the index be used.
    return [attempts.c.played_at <= bookmark[0], tuple_(*SORT_KEY) < bookmark]


# Once the statistics are begun afresh, a win from before no longer makes up for a later loss.
_MAKES_UP_FOR_IT = SIBLING.c.result.in_(constants(WINS)) & (SIBLING.c.counted >= attempts.c.counted)
_IS_LEFT_AFTER_A_WIN = (attempts.c.result == constant(Result.LEFT)) & has_sibling(attempts, _MAKES_UP_FOR_IT)
_UNFINISHED = limited(
    select(attempts.c.game, attempts.c.deal)
    .where(OWNED, IS_LATEST, ~IS_PUZZLE, attempts.c.result.not_in(constants(FINISHED_WINS)), ~_IS_LEFT_AFTER_A_WIN)
    .order_by(*NEWEST_FIRST),
    bindparam("limit"),
)
# A draft comes before the latest attempt, in the alphabet as on the table.
_ON_TABLE = (
    _SUMMARY.add_columns(attempts.c.position)
    .where(OWNED, attempts.c.game == bindparam("game"), attempts.c.deal == bindparam("deal"))
    .where(HAS_ROLE)
    .order_by(attempts.c.role)
)
_ANY_OF_GAME = limited(
    select(attempts.c.deal).where(OWNED, IS_LATEST, attempts.c.game == bindparam("game")), constant(1)
)


class AttemptLists:
    def __init__(self, database: Database) -> None:
        self._database = database

    def unfinished(self, browser: str, limit: int) -> list[tuple[AttemptSummary, str]]:
        """What the tables of the deals that were played last show, if there is a game to go on with there.

        Each comes with its position, which is empty if it has yet to be worked out from the steps.
        """
        tables = []
        for game, deal in self._database.read_compiled(_UNFINISHED, {"browser": browser, "limit": limit}):
            rows = self._database.read_compiled(_ON_TABLE, {"browser": browser, "game": game, "deal": deal})
            tables += [(AttemptSummary._make(fields), position) for *fields, position in rows[:1]]
        return tables

    def past_deals(self, browser: str, wanted: ListFilter, limit: int, before: Bookmark | None) -> list[PastDeal]:
        """The deals that have an attempt that passes the filter, newest first, each with those attempts."""
        query = (
            select(*SORT_KEY, *_FLAGS)
            .join_from(attempts, played_deals, OF_ITS_DEAL)
            .where(OWNED, IS_LATEST, *older_than(before), *_conditions(wanted))
            .order_by(*NEWEST_FIRST)
            .limit(limit)
        )
        with self._database.connect() as connection:
            deals = connection.execute(query, {"browser": browser}).all()
            keys = [DealKey(row.game, row.deal) for row in deals]
            summaries = _summaries(connection, player_of(connection, browser) or "", keys, wanted.results)
        return [
            PastDeal._make([(row.played_at, *key), *map(bool, row[len(SORT_KEY) :]), summaries[key]])
            for row, key in zip(deals, keys, strict=True)
        ]

    def has_played(self, browser: str, game: str) -> bool:
        return bool(self._database.read_compiled(_ANY_OF_GAME, {"browser": browser, "game": game}))

    def set_starred(self, browser: str, key: DealKey, starred: bool) -> None:
        statement = update(played_deals).where(played_deals.c.player == THIS_PLAYER).filter_by(**key._asdict())
        with self._database.writing() as connection:
            connection.execute(statement.values(starred=int(starred)), {"browser": browser})

    def count_deals(self, browser: str) -> int:
        query = select(func.count()).where(played_deals.c.player == THIS_PLAYER)
        with self._database.connect() as connection:
            return connection.scalar(query, {"browser": browser}) or 0

    def keys(self, browser: str) -> list[DealKey]:
        """Every deal, newest first."""
        query = (
            select(attempts.c.game, attempts.c.deal).where(OWNED, attempts.c.role.is_not(None)).order_by(*NEWEST_FIRST)
        )
        with self._database.connect() as connection:
            rows = connection.execute(query, {"browser": browser})
            return list(dict.fromkeys(DealKey(*row) for row in rows))

    def whole_deals(self, browser: str, keys: Sequence[DealKey]) -> Iterator[PlayedDeal]:
        """These deals in order. They are read a few at a time, and no connection is held in between."""
        for start in range(0, len(keys), DEALS_READ_AT_ONCE):
            some = keys[start : start + DEALS_READ_AT_ONCE]
            with self._database.connect() as connection:
                found = read_deals(connection, player_of(connection, browser) or "", some)
            yield from (found[key] for key in some if key in found)


def _conditions(wanted: ListFilter) -> Iterator[ColumnElement[bool]]:
    if wanted.game:
        yield attempts.c.game == wanted.game
    if wanted.only_starred:
        yield played_deals.c.starred == 1
    if wanted.results:
        yield has_sibling(attempts, SIBLING.c.result.in_(wanted.results))


def _summaries(
    connection: Connection, player: str, keys: Iterable[DealKey], results: Sequence[str]
) -> dict[DealKey, list[AttemptSummary]]:
    shown = attempts.c.result.in_(results) if results else attempts.c.result != Result.UNPLAYED.value
    found = defaultdict(list)
    for condition in among(attempts, player, keys):
        for row in connection.execute(_SUMMARY.where(condition, shown)):
            found[DealKey(row.game, row.deal)].append(AttemptSummary._make(row))
    for summaries in found.values():
        summaries.sort(key=_place_in_deal, reverse=True)
    return found


def _place_in_deal(attempt: AttemptSummary) -> tuple[bool, int, bool, str]:
    return attempt.role == Role.LATEST, attempt.started_at, attempt.has_steps, attempt.id

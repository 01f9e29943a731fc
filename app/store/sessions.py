"""Loading and saving the attempt that is on the table. An ordinary move is one query and one update."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update

from ..promptness import leave_event_loop, promptly
from .compiled import Compiled, constant
from .database import Database
from .errors import StoreUnavailable
from .pacing import FEWEST_DEALS, Pacer
from .played_deals import (
    ATTEMPT_COLUMNS,
    DAY_AS_DAILY_DEAL,
    FACT_COLUMNS,
    HAS_ROLE,
    IS_NUMBERED,
    OF_ITS_DEAL,
    note_win,
    split_fields,
)
from .players import THIS_PLAYER, ensure_player, locked_player, player_of
from .records import WINS, AttemptRow, DealKey, PlayedDeal, Result, Role
from .schema import attempts, browsers, merges, played_deals, players

_THIS_DEAL = (played_deals.c.game == bindparam("of_game")) & (played_deals.c.deal == bindparam("of_deal"))
_AT_THIS_DEAL = (
    attempts.c.player == THIS_PLAYER,
    attempts.c.game == bindparam("of_game"),
    attempts.c.deal == bindparam("of_deal"),
)
_THIS_ATTEMPT = (*_AT_THIS_DEAL, attempts.c.id == bindparam("of_id"))
_IS_MERGING = exists().where(merges.c.target == players.c.id, merges.c.decided == constant(1))

_LOAD = (
    select(players.c.preferences, _IS_MERGING, *FACT_COLUMNS, *ATTEMPT_COLUMNS)
    .select_from(browsers.join(players))
    .outerjoin(played_deals, (played_deals.c.player == players.c.id) & _THIS_DEAL)
    .outerjoin(attempts, OF_ITS_DEAL & HAS_ROLE)
    .where(browsers.c.cookie_hash == bindparam("browser"))
)
_UPDATE = update(attempts).where(*_THIS_ATTEMPT, attempts.c.revision == bindparam("of_revision"))
_UPDATE_FACTS = update(played_deals).where(played_deals.c.player == THIS_PLAYER, _THIS_DEAL)
_INSERT = insert(attempts)
_OPEN_ELSEWHERE = (
    attempts.c.player == THIS_PLAYER,
    attempts.c.result == constant(Result.OPEN.value),
    attempts.c.game == bindparam("of_game"),
    attempts.c.deal != bindparam("of_deal"),
    IS_NUMBERED,
)
_SOME_OPEN_DEALS = select(attempts.c.deal).where(*_OPEN_ELSEWHERE).limit(bindparam("deals")).correlate(None)
_LEAVE_OTHER_DEALS = (
    update(attempts).where(*_OPEN_ELSEWHERE, attempts.c.deal.in_(_SOME_OPEN_DEALS)).values(result=Result.LEFT.value)
)


class Loaded(NamedTuple):
    # None if the browser has no player.
    preferences: str | None = None
    played: PlayedDeal | None = None
    # A merge into this player is not finished, so the deal may be about to change.
    is_merging: bool = False


class Change(NamedTuple):
    """A deal to store. Of the loaded rows that it lacks, a draft is dropped and an attempt is set aside."""

    browser: str
    played: PlayedDeal
    # The rows that were loaded, if there were any.
    over: PlayedDeal | None
    now: int
    # Whether the player's open attempts at other deals of this game are to be marked as left.
    leaves_others: bool
    # The player's date, if this holds a win.
    won_on: str


class _MovedOn(Exception):
    """It rolls back a save that has come too late."""


class SessionStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Moves change only a few different sets of columns.
        self._update_of = cache(lambda columns: Compiled(_UPDATE, database.dialect, columns))
        new_deal = database.insert(played_deals).values(daily=DAY_AS_DAILY_DEAL.scalar_subquery())
        self._insert_deal = new_deal.on_conflict_do_nothing()

    def load(self, browser: str, key: DealKey) -> Loaded:
        """The deal with its latest attempt and its draft, and what else every move needs, in one query."""
        return _loaded(key, self._database.read_compiled(_LOAD, _parameters(browser, key)))

    async def load_promptly(self, browser: str, key: DealKey) -> Loaded:
        return _loaded(key, await self._database.read_promptly(_LOAD, _parameters(browser, key)))

    def attempt(self, browser: str, key: DealKey, attempt_id: str) -> AttemptRow | None:
        query = select(*ATTEMPT_COLUMNS).where(*_THIS_ATTEMPT)
        with self._database.connect() as connection:
            row = connection.execute(query, _parameters(browser, key) | {"of_id": attempt_id}).first()
        return AttemptRow(*row) if row else None

    def has_won(self, browser: str, key: DealKey) -> bool:
        query = select(exists().where(*_AT_THIS_DEAL, attempts.c.result.in_(WINS)))
        with self._database.connect() as connection:
            return bool(connection.scalar(query, _parameters(browser, key)))

    def save(self, change: Change) -> bool:
        """Returns False, and stores nothing, if the deal has moved on since it was loaded."""
        if one_update := self._as_one_update(change):
            return self._database.write_compiled(*one_update) == 1
        played = change.played
        parameters = _parameters(change.browser, played.key)
        try:
            with self._database.short_transaction() as connection:
                player = ensure_player(self._database, connection, change.browser, change.now)
                if change.over:
                    _rearrange(connection, parameters, player, played, change.over)
                else:
                    self._add(connection, parameters, player, played)
                has_more_to_leave = change.leaves_others and _leave_some(connection, parameters, FEWEST_DEALS)
                if has_more_to_leave:
                    leave_event_loop()
                if change.won_on:
                    note_win(connection, player, played.key, change.won_on)
        except _MovedOn:
            return False
        if has_more_to_leave:
            self._leave_the_rest(change.browser, parameters)
        return True

    def _leave_the_rest(self, browser: str, parameters: dict[str, Any]) -> None:
        """An import may have brought thousands of open deals. The move is stored, so any that stay open can wait."""
        pacer = Pacer(self._database)
        has_more = True
        with suppress(StoreUnavailable):
            while has_more:
                with pacer.step() as connection:
                    locked_player(self._database, connection, browser)
                    has_more = _leave_some(connection, parameters, pacer.deals)

    async def save_promptly(self, change: Change) -> bool:
        if one_update := self._as_one_update(change):
            return await self._database.write_promptly(*one_update) == 1
        return await promptly(self.save, change)

    def _as_one_update(self, change: Change) -> tuple[Compiled, dict[str, Any]] | None:
        played, over = change.played, change.over
        if not over or change.leaves_others or change.won_on or not _is_one_row_changed(played, over):
            return None
        changes = _changes(played.attempts[0], over.attempts[0])
        parameters = _parameters(change.browser, played.key) | _still_is(over.attempts[0]) | changes
        return self._update_of(tuple(changes)), parameters

    def add_attempt(self, browser: str, key: DealKey, row: AttemptRow, won_on: str = "") -> None:
        """Add an attempt to a stored deal, and leave its table as it is. One that is there already stays."""
        statement = self._database.insert(attempts).values(player=THIS_PLAYER).on_conflict_do_nothing()
        with self._database.transaction() as connection:
            connection.execute(statement, {"browser": browser, **key._asdict(), **row._asdict()})
            if won_on:
                note_win(connection, player_of(connection, browser) or "", key, won_on)

    def _add(self, connection: Connection, parameters: dict[str, Any], player: str, played: PlayedDeal) -> None:
        """Many may begin at once, as a class does, so this holds the write lock for as few statements as it can."""
        key = {"player": player, **played.key._asdict()}
        facts = played.facts._asdict()
        # The statement looks up whether this is a daily deal.
        del facts["daily"]
        if not connection.execute(self._insert_deal, parameters | key | facts).rowcount:
            raise _MovedOn
        connection.execute(_INSERT, [key | row._asdict() for row in played.attempts])


def _loaded(key: DealKey, rows: list[tuple[Any, ...]]) -> Loaded:
    if not rows:
        return Loaded()
    preferences, is_merging = rows[0][:2]
    found = [split_fields(row[2:]) for row in rows]
    facts, first = found[0]
    # The outer joins leave every field empty if the player has not played this deal.
    played = PlayedDeal(key, facts, tuple([attempt for _, attempt in found])) if first.id else None
    return Loaded(preferences, played, bool(is_merging))


def _leave_some(connection: Connection, parameters: dict[str, Any], deals: int) -> bool:
    """Returns whether there may be more."""
    return connection.execute(_LEAVE_OTHER_DEALS, parameters | {"deals": deals}).rowcount >= deals


def _parameters(browser: str, key: DealKey) -> dict[str, Any]:
    return {"browser": browser, "of_game": key.game, "of_deal": key.deal}


def _is_one_row_changed(played: PlayedDeal, over: PlayedDeal) -> bool:
    if len(played.attempts) != 1 or len(over.attempts) != 1:
        return False
    return played.attempts[0].id == over.attempts[0].id and played.facts == over.facts


def _differences(new: NamedTuple, old: NamedTuple) -> dict[str, Any]:
    """Writing only these spares the indexes, and keeps what was stored in the meantime, such as a mark of help."""
    return {name: value for name, value, was in zip(new._fields, new, old, strict=True) if value != was}


def _changes(new: AttemptRow, old: AttemptRow) -> dict[str, Any]:
    # Advice may have been stored in the meantime, and it must not outlive the position that it was for.
    return _differences(new, old) | {"notes": new.notes}


def _still_is(old: AttemptRow) -> dict[str, Any]:
    """The condition of an update."""
    return {"of_id": old.id, "of_revision": old.revision}


def _rearrange(
    connection: Connection, parameters: dict[str, Any], player: str, played: PlayedDeal, over: PlayedDeal
) -> None:
    new_rows = {row.id: row for row in played.attempts}
    revision = played.on_table.revision
    # Rows give up their roles before others take them, since no two may have the same.
    for old in sorted(over.attempts, key=lambda row: row.id in new_rows):
        # Every loaded row gets the new revision, so that a save that was based on it can no longer succeed.
        new = new_rows.pop(old.id, None) or old._replace(role=None, notes="", revision=revision)
        if not connection.execute(_UPDATE, parameters | _still_is(old) | _changes(new, old)).rowcount:
            raise _MovedOn
        if old.role == Role.DRAFT and new.role is None:
            connection.execute(delete(attempts).where(*_THIS_ATTEMPT), parameters | {"of_id": old.id})
    for new in new_rows.values():
        connection.execute(_INSERT, {"player": player, **played.key._asdict(), **new._asdict()})
    if played.facts != over.facts:
        connection.execute(_UPDATE_FACTS, parameters | _differences(played.facts, over.facts))

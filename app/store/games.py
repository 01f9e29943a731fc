"""Stored games: one at a time, as they are played."""

from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select, update

from .database import Database
from .players import PLAYER_OF_BROWSER, ensure_player
from .schema import browsers, daily_deals, games, players


class GameRecord(NamedTuple):
    """One row of the table `games`: a player's game of one deal. `app/play/session/state.py` explains the fields."""

    game: str
    deal: str
    revision: int
    status: str
    cursor: int
    restarted_from: int
    clock: int
    clock_before_restart: int
    started_at: int
    played_at: int
    helped: int
    result: str
    best_clock: int | None
    best_moves: int | None
    checked_by: int
    daily: str | None
    notes: str
    position: str
    steps: str


OWNED = games.c.player == PLAYER_OF_BROWSER.scalar_subquery()
RECORD_COLUMNS = [games.c[name] for name in GameRecord._fields]
_THIS_DEAL = (games.c.game == bindparam("of_game")) & (games.c.deal == bindparam("of_deal"))
_LOAD = (
    select(players.c.preferences, *RECORD_COLUMNS)
    .select_from(browsers.join(players).outerjoin(games, (games.c.player == players.c.id) & _THIS_DEAL))
    .where(browsers.c.cookie_hash == bindparam("browser"))
)
_UPDATE = update(games).where(OWNED, _THIS_DEAL, games.c.revision == bindparam("of_revision"))


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        day = select(func.max(daily_deals.c.day)).filter_by(game=bindparam("of_game"), deal=bindparam("of_deal"))
        insert = database.insert(games).values(daily=day.scalar_subquery())
        # A row at revision 0 holds only advice that was asked for before the first move.
        # The first move replaces it, but leaves `helped` alone so that the mark of help is not lost.
        self._upsert = insert.on_conflict_do_update(
            index_elements=games.primary_key.columns,
            set_={name: insert.excluded[name] for name in GameRecord._fields if name != "helped"},
            where=games.c.revision == 0,
        ).returning(games.c.revision)

    def load(self, browser: str, game: str, deal: str) -> tuple[str | None, GameRecord | None]:
        """The player's preferences and their game of this deal, in one query since every move needs both."""
        with self._database.connect() as connection:
            row = connection.execute(_LOAD, {"browser": browser, "of_game": game, "of_deal": deal}).first()
        if row is None:
            return None, None
        preferences, *fields = row
        record = GameRecord(*fields)
        # The outer join leaves every field empty if the player has not played this deal.
        return preferences, record if record.game else None

    def save(self, browser: str, record: GameRecord, over: GameRecord | None, now: int) -> bool:
        """Store a record over the one that was loaded, or over None if there was none.

        Returns False, and stores nothing, if the game has moved on since it was loaded.
        """
        if over is None:
            return self._insert(browser, record, now)
        # Writing only what differs spares the indexes, and keeps a mark of help that was stored in the meantime.
        changes: dict[str, Any] = {
            name: new for name, new, old in zip(record._fields, record, over, strict=True) if new != old
        }
        changes["revision"] = record.revision
        # Advice may have been stored in the meantime too, and it must not outlive the position that it was for.
        changes["notes"] = record.notes
        key = {"browser": browser, "of_game": over.game, "of_deal": over.deal, "of_revision": over.revision}
        with self._database.writing() as connection:
            updated = connection.execute(_UPDATE, key | changes)
        return updated.rowcount == 1

    def _insert(self, browser: str, record: GameRecord, now: int) -> bool:
        values = record._asdict() | {"of_game": record.game, "of_deal": record.deal}
        # The statement looks up whether this is a daily deal.
        del values["daily"]
        with self._database.transaction() as connection:
            values["player"] = ensure_player(self._database, connection, browser, now)
            return connection.execute(self._upsert, values).first() is not None

"""Stored games."""

from typing import Any, NamedTuple

from sqlalchemy import bindparam, select, update

from .database import Database
from .players import PLAYER_OF_BROWSER, ensure_player
from .schema import browsers, games, players


class GameRecord(NamedTuple):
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
    position: str
    steps: str
    helped: int
    notes: str


_OWNED = games.c.player == PLAYER_OF_BROWSER.scalar_subquery()
_THIS_DEAL = (games.c.game == bindparam("of_game")) & (games.c.deal == bindparam("of_deal"))
_FIELDS = [games.c[name] for name in GameRecord._fields]
_RECORDS = select(*_FIELDS).where(_OWNED)
_LOAD = (
    select(players.c.preferences, *_FIELDS)
    .select_from(browsers.join(players).outerjoin(games, (games.c.player == players.c.id) & _THIS_DEAL))
    .where(browsers.c.cookie_hash == bindparam("browser"))
)
_UPDATE = update(games).where(_OWNED, _THIS_DEAL, games.c.revision == bindparam("of_revision"))


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, browser: str, game: str, deal: str) -> tuple[str | None, GameRecord | None]:
        """The player's preferences and their game of this deal, in one query since every move needs both."""
        with self._database.connect() as connection:
            row = connection.execute(_LOAD, {"browser": browser, "of_game": game, "of_deal": deal}).first()
        if row is None:
            return None, None
        preferences, *fields = row
        return preferences, GameRecord(*fields) if fields[0] else None

    def save(self, browser: str, record: GameRecord) -> bool:
        """Store a record over the revision just before its own. False if another save came first."""
        values = record._asdict()
        if record.revision == 1:
            return self._first_save(browser, record, values, record.played_at)
        return self._update(browser, record, values, record.revision - 1)

    def annotate(self, browser: str, record: GameRecord, now: int) -> bool:
        """Store a record's notes alone. False if the game has moved on."""
        values = {"helped": record.helped, "notes": record.notes}
        if record.revision == 0:
            return self._first_save(browser, record, values, now)
        return self._update(browser, record, values, record.revision)

    def _first_save(self, browser: str, record: GameRecord, values: dict[str, Any], now: int) -> bool:
        """There is a row at revision 0 only if the player asked for advice before their first move."""
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            insert = self._database.insert(games).values(player=player, **record._asdict())
            upsert = insert.on_conflict_do_update(games.primary_key.columns, set_=values, where=games.c.revision == 0)
            return connection.execute(upsert.returning(games.c.revision)).first() is not None

    def _update(self, browser: str, record: GameRecord, values: dict[str, Any], over: int) -> bool:
        key = {"browser": browser, "of_game": record.game, "of_deal": record.deal, "of_revision": over}
        changes = {name: value for name, value in values.items() if name not in ("game", "deal")}
        with self._database.connect() as connection:
            return connection.execute(_UPDATE, key | changes).rowcount == 1

    def in_progress(self, browser: str, limit: int) -> list[GameRecord]:
        query = (
            _RECORDS.where(games.c.status == "playing", games.c.revision > 0)
            .order_by(games.c.played_at.desc())
            .limit(limit)
        )
        with self._database.connect() as connection:
            return [GameRecord(*row) for row in connection.execute(query, {"browser": browser})]

"""Bringing games into a player's own: from a file, or from another browser."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from .database import Database
from .games import RECORD_COLUMNS, GameRecord
from .players import PLAYER_OF_BROWSER, ensure_player
from .schema import browsers, games, join_codes, players


class MergeRules(NamedTuple):
    """Each takes what the player has and what is coming in, and gives what to keep."""

    games: Callable[[GameRecord, GameRecord], GameRecord]
    preferences: Callable[[str, str], str]


class MergeStore:
    def __init__(self, database: Database, rules: MergeRules) -> None:
        self._database = database
        self._rules = rules

    def merge(self, browser: str, records: Iterable[GameRecord], preferences: str, now: int) -> int:
        """All or nothing. Returns how many games were added or changed."""
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            return self._merge(connection, player, records, preferences, now)

    def offer_code(self, browser: str, code_hash: str, now: int, expires_at: int) -> None:
        """A player has one code at a time."""
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            own_or_expired = (join_codes.c.player == player) | (join_codes.c.expires_at < now)
            connection.execute(delete(join_codes).where(own_or_expired))
            connection.execute(insert(join_codes).values(player=player, code_hash=code_hash, expires_at=expires_at))

    def join(self, browser: str, code_hash: str, now: int) -> bool:
        """Use a code up, and make the browser its owner's, with all that the browser had. False if there is none."""
        with self._database.transaction() as connection:
            live = (join_codes.c.code_hash == code_hash) & (join_codes.c.expires_at >= now)
            owner = connection.scalar(delete(join_codes).where(live).returning(join_codes.c.player))
            if owner is None:
                return False
            joiner = connection.scalar(PLAYER_OF_BROWSER, {"browser": browser})
            if joiner is None:
                connection.execute(insert(browsers).values(cookie_hash=browser, player=owner))
            elif joiner != owner:
                preferences = _locked_preferences(connection, joiner)
                self._merge(connection, owner, _locked_games(connection, joiner), preferences, now)
                connection.execute(update(browsers).where(browsers.c.player == joiner).values(player=owner))
                connection.execute(delete(players).where(players.c.id == joiner))
            return True

    def _merge(
        self, connection: Connection, player: str, records: Iterable[GameRecord], preferences: str, now: int
    ) -> int:
        preferences = self._rules.preferences(_locked_preferences(connection, player), preferences)
        connection.execute(update(players).where(players.c.id == player).values(preferences=preferences, active_at=now))
        own = {(record.game, record.deal): record for record in _locked_games(connection, player)}
        changed = {}
        for record in records:
            key = record.game, record.deal
            kept = self._rules.games(own[key], record) if key in own else record
            if kept != own.get(key):
                own[key] = kept
                changed[key] = kept
        if changed:
            self._write_games(connection, player, changed.values())
        return len(changed)

    def _write_games(self, connection: Connection, player: str, records: Iterable[GameRecord]) -> None:
        new_rows = self._database.insert(games)
        every_field = {name: new_rows.excluded[name] for name in GameRecord._fields}
        upsert = new_rows.on_conflict_do_update(index_elements=games.primary_key.columns, set_=every_field)
        connection.execute(upsert, [{"player": player, **record._asdict()} for record in records])


def _locked_preferences(connection: Connection, player: str) -> str:
    """On PostgreSQL the lock also holds back any new game of this player until the merge is over."""
    return connection.scalar(select(players.c.preferences).where(players.c.id == player).with_for_update()) or "{}"


def _locked_games(connection: Connection, player: str) -> list[GameRecord]:
    rows = connection.execute(select(*RECORD_COLUMNS).where(games.c.player == player).with_for_update())
    return [GameRecord(*row) for row in rows]

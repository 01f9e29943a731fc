"""Players, each known by the hashes of their browsers' cookies."""

import secrets
from collections.abc import Callable

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from .circles.following import lock_circles_of, remove_empty_circles
from .database import Database
from .removal import cut_off, remove_in_steps
from .schema import browsers, merges, players

PLAYER_OF_BROWSER = select(browsers.c.player).where(browsers.c.cookie_hash == bindparam("browser"))
THIS_PLAYER = PLAYER_OF_BROWSER.scalar_subquery()
_PREFERENCES = select(players.c.preferences).where(players.c.id == THIS_PLAYER)
_INSERT = insert(players)
_LOCK = select(players.c.id).where(players.c.id == bindparam("player")).with_for_update(key_share=True)


def player_of(connection: Connection, browser: str) -> str | None:
    player: str | None = connection.scalar(PLAYER_OF_BROWSER, {"browser": browser})
    return player


def add_player(connection: Connection, now: int) -> str:
    player = secrets.token_hex(12)
    connection.execute(_INSERT, {"id": player, "active_at": now, "preferences": "{}"})
    return player


def locked_players(
    database: Database, connection: Connection, find: Callable[[], list[str | None]]
) -> list[str | None]:
    """The players that `find` names, locked. A transaction that changes several of a player's rows begins with this.

    SQLite's one writer needs no more locks. On PostgreSQL a player may be joined to another while their lock is
    awaited. Then the locks are given back and the search begins again, so that no two transactions wait for each other.
    """
    while True:
        found = find()
        if database.is_sqlite or not any(found):
            return found
        connection.exec_driver_sql("SAVEPOINT before_locks")
        for player in sorted(filter(None, found)):
            connection.execute(_LOCK, {"player": player})
            if find() != found:
                connection.exec_driver_sql("ROLLBACK TO before_locks")
                break
        else:
            return found


def locked_player(database: Database, connection: Connection, browser: str) -> str | None:
    return locked_players(database, connection, lambda: [player_of(connection, browser)])[0]


def ensure_player(database: Database, connection: Connection, browser: str, now: int) -> str:
    """The browser's player, locked. They are made now if this is the first thing to be stored for them."""
    while (player := locked_player(database, connection, browser)) is None:
        player = add_player(connection, now)
        link = database.insert_if_new(browsers)
        if connection.execute(link, {"cookie_hash": browser, "player": player}).rowcount:
            break
        # Another first request from this browser made its player at the same moment.
        connection.execute(delete(players).where(players.c.id == player))
    return player


def preferences_of(connection: Connection, player: str) -> str:
    return connection.scalar(select(players.c.preferences).where(players.c.id == player)) or "{}"


def store_preferences(connection: Connection, player: str, preferences: str, now: int) -> None:
    connection.execute(update(players).where(players.c.id == player).values(preferences=preferences, active_at=now))


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def preferences(self, browser: str) -> str | None:
        rows = self._database.read_compiled(_PREFERENCES, {"browser": browser})
        return rows[0][0] if rows else None

    def player_id(self, browser: str) -> str | None:
        rows = self._database.read_compiled(PLAYER_OF_BROWSER, {"browser": browser})
        return rows[0][0] if rows else None

    def save_preferences(self, browser: str, preferences: str, now: int) -> None:
        self.change_preferences(browser, lambda _: preferences, now)

    def change_preferences(self, browser: str, change: Callable[[str], str], now: int) -> None:
        """`change` gets the stored preferences under a lock, so that two changes at once are both kept."""
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            store_preferences(connection, player, change(preferences_of(connection, player)), now)

    def delete(self, browser: str) -> None:
        """All their rows go with them, and so does whatever was on its way to being merged into theirs."""
        with self._database.transaction() as connection:
            player = locked_player(self._database, connection, browser)
            sources = connection.scalars(select(merges.c.source).where(merges.c.target == player)).all()
            removed = [*sources, player] if player else []
            circle_ids = lock_circles_of(connection, player)
            cut_off(connection, removed)
            remove_empty_circles(connection, among=circle_ids)
        for each in removed:
            remove_in_steps(self._database, each)
        self._database.erase_log()

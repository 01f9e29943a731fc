"""Players, each known by the hashes of their browsers' cookies."""

from sqlalchemy import Connection, bindparam, delete, select, update

from .database import Database
from .schema import browsers, players

PLAYER_OF_BROWSER = select(browsers.c.player).where(browsers.c.cookie_hash == bindparam("browser"))


def ensure_player(database: Database, connection: Connection, browser: str, now: int) -> str:
    """The browser's player, who is made now if this is the first thing to be stored for them."""
    player: str | None = connection.scalar(PLAYER_OF_BROWSER, {"browser": browser})
    if player is None:
        # Taken from the hash, so that two first requests at once make the same player.
        player = browser[:24]
        new_player = database.insert(players).values(id=player, active_at=now, preferences="{}")
        connection.execute(new_player.on_conflict_do_nothing())
        link = database.insert(browsers).values(cookie_hash=browser, player=player)
        connection.execute(link.on_conflict_do_nothing())
    return player


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def preferences(self, browser: str) -> str | None:
        query = select(players.c.preferences).where(players.c.id == PLAYER_OF_BROWSER.scalar_subquery())
        with self._database.connect() as connection:
            stored: str | None = connection.scalar(query, {"browser": browser})
        return stored

    def save_preferences(self, browser: str, preferences: str, now: int) -> None:
        with self._database.transaction() as connection:
            player = ensure_player(self._database, connection, browser, now)
            connection.execute(
                update(players).where(players.c.id == player).values(preferences=preferences, active_at=now)
            )

    def delete(self, browser: str) -> None:
        """Their browsers, games and codes go with them."""
        statement = delete(players).where(players.c.id == PLAYER_OF_BROWSER.scalar_subquery())
        with self._database.connect() as connection:
            connection.execute(statement, {"browser": browser})

"""Removing a player whose record may be too large to delete in one go.

One short transaction cuts the player off, and marks them in `merges` as an import of their own that was abandoned.
Their deals then go in steps. If the server is killed meanwhile, the clearing away of abandoned imports ends the work.
"""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select, update

from .database import Database
from .pacing import Pacer
from .played_deals import delete_deals, first_deals
from .schema import browsers, circle_members, join_codes, merges, players, recovery_keys


def cut_off(connection: Connection, player_ids: Collection[str]) -> None:
    """After this nothing leads to the players, and only their deals are left."""
    for table in (browsers, join_codes, recovery_keys, circle_members):
        connection.execute(delete(table).where(table.c.player.in_(player_ids)))
    connection.execute(delete(merges).where(merges.c.source.in_(player_ids)))
    connection.execute(update(players).where(players.c.id.in_(player_ids)).values(active_at=0, preferences="{}"))
    for player in player_ids:
        connection.execute(insert(merges).values(source=player, target=player, decided=0, from_file=1))


def remove_in_steps(database: Database, player: str) -> None:
    """Remove a player who has been cut off, or the stand-in of an import that was not decided."""
    # An import's decision may have been stored although its answer was lost, and then the merge has to go ahead.
    undecided = select(merges.c.source).where(merges.c.source == player, merges.c.decided == 0)
    pacer = Pacer(database)
    while True:
        with pacer.step() as connection:
            if connection.scalar(undecided) is None:
                return
            keys = first_deals(connection, player, pacer.deals)
            delete_deals(connection, player, keys)
            if len(keys) < pacer.deals:
                connection.execute(delete(players).where(players.c.id == player))
                return

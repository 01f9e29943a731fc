"""What a host does to the whole database."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import delete, exists, func, insert, select

from .circles.following import remove_empty_circles
from .database import Database
from .errors import StoreError
from .removal import cut_off, remove_in_steps
from .schema import attempts, merges, metadata, players
from .urls import checked_url, printable

ROWS_AT_ONCE = 500


def existing_sqlite_file(url: str) -> Path:
    checked = checked_url(url)
    if checked.drivername != "sqlite":
        raise StoreError("KABAL_DATABASE_URL names no SQLite database; for PostgreSQL use pg_dump")
    path = Path(str(checked.database))
    if not path.is_file():
        raise StoreError(f"there is no database at {path}")
    return path.resolve()


def back_up(url: str, destination: Path) -> None:
    """One file, as the database stood at one moment. It is not migrated, so this can come before an upgrade."""
    source = existing_sqlite_file(url)
    if str(destination.resolve()) in (f"{source}{suffix}" for suffix in ("", "-wal", "-shm")):
        raise StoreError(f"{destination} is the database itself")
    if Path(f"{destination}-wal").exists():
        raise StoreError(f"{destination} is a database that is in use")
    try:
        with (
            tempfile.TemporaryDirectory(dir=destination.parent) as folder,
            closing(sqlite3.connect(source)) as connection,
        ):
            copy = Path(folder) / "backup"
            connection.execute("VACUUM INTO ?", (str(copy),))
            with copy.open("r+b") as file:
                os.fsync(file.fileno())
            copy.replace(destination)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot back up to {destination}: {getattr(error, 'strerror', error)}") from error


def copy_everything(source: Database, target: Database) -> dict[str, int]:
    """All or nothing, into a database that has no players. Returns the rows of each table."""
    copied = {}
    with source.transaction() as reading, target.transaction(patient=True) as writing:
        if writing.scalar(select(func.count()).select_from(players)):
            raise StoreError(f"{printable(target.url)} already has players, so nothing was copied")
        for table in metadata.sorted_tables:
            writing.execute(delete(table))
            copied[table.name] = 0
            for rows in reading.execute(select(table)).mappings().partitions(ROWS_AT_ONCE):
                writing.execute(insert(table), [dict(row) for row in rows])
                copied[table.name] += len(rows)
    return copied


def prune(database: Database, idle_since: int, really: bool) -> int:
    """How many players have stored nothing since then. They are removed in steps, so that play goes on."""
    has_played = exists().where(attempts.c.player == players.c.id, attempts.c.played_at >= idle_since)
    # Such a player's games already belong to another, and go only after that one has gone.
    is_being_merged = exists().where(merges.c.source == players.c.id, merges.c.decided == 1)
    idle = (players.c.active_at < idle_since) & ~has_played & ~is_being_merged
    with database.connect() as connection:
        ids = connection.scalars(select(players.c.id).where(idle)).all()
    if not really:
        return len(ids)
    removed = 0
    for player in ids:
        with database.transaction() as connection:
            # A player may have come back since the list was made, so idleness is checked again.
            if not connection.scalar(select(players.c.id).where(players.c.id == player, idle).with_for_update()):
                continue
            cut_off(connection, [player])
        remove_in_steps(database, player)
        removed += 1
    with database.writing() as connection:
        remove_empty_circles(connection)
    return removed

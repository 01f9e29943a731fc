"""Reading a database URL, and setting up the engine for each kind of database."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from .errors import StoreError

WAIT_SECONDS = 3
CONNECTIONS = 10
_ENGINE_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    # An error must not put a player's data in the log.
    "hide_parameters": True,
    "pool_size": CONNECTIONS,
    "max_overflow": 0,
    "pool_timeout": WAIT_SECONDS,
    "pool_use_lifo": True,
}


def checked_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql")
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise StoreError("KABAL_DATABASE_URL should be sqlite:///path/to/file or postgresql://user:password@host/name")
    return url


def make_engine(url: URL) -> Engine:
    return _sqlite(url) if url.drivername == "sqlite" else _postgresql(url)


def _postgresql(url: URL) -> Engine:
    # Without the last three, a server that vanishes from the network would hold a request for many minutes.
    waits = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 5000, "keepalives_idle": 3, "keepalives_interval": 1}
    url = url.update_query_dict({name: str(value) for name, value in waits.items() if name not in url.query})
    engine = create_engine(url.set(drivername="postgresql+psycopg"), pool_pre_ping=True, **_ENGINE_OPTIONS)
    event.listen(engine, "connect", _tune_postgresql)
    return engine


def _tune_postgresql(connection: Any, _: Any) -> None:
    connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
    connection.commit()


def _sqlite(url: URL) -> Engine:
    folder = Path(str(url.database).removeprefix("file:")).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"cannot make the folder {folder}: {error.strerror}") from error
    engine = create_engine(url, connect_args={"timeout": WAIT_SECONDS}, **_ENGINE_OPTIONS)
    event.listen(engine, "connect", _tune_sqlite)
    return engine


def _tune_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for this lock by itself when several processes open a new file together.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    # The last lets it run where only the database's own folder can be written to.
    for pragma in ("synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY"):
        connection.execute(f"PRAGMA {pragma}")

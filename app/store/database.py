"""Connections and transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine, event, make_url, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from .errors import StoreError, StoreUnavailable
from .migrate import migrate
from .schema import players

LOCK_WAIT_SECONDS = 3


class Database:
    """An open, migrated database. Statements commit one by one unless they run in `transaction`."""

    def __init__(self, url: str) -> None:
        self.url = _checked_url(url)
        self._engine = create_engine(
            self.url, isolation_level="AUTOCOMMIT", connect_args={"timeout": LOCK_WAIT_SECONDS}, hide_parameters=True
        )
        event.listen(self._engine, "connect", _tune_sqlite)
        try:
            with self.transaction() as connection:
                migrate(connection)
        except StoreError as error:
            self.close()
            raise StoreError(f"cannot open {self.url}: {error}") from error

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except IntegrityError:
            raise
        except DBAPIError as error:
            raise StoreUnavailable(str(error.orig).partition("\n")[0]) from error

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.connect() as connection:
            # IMMEDIATE waits for the write lock; a plain BEGIN would fail at once on its first write.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            try:
                yield connection
                connection.exec_driver_sql("COMMIT")
            except BaseException:
                connection.invalidate()
                raise

    def insert(self, table: Table) -> sqlite.Insert:
        """An insert that can say what to do on a conflict."""
        return sqlite.insert(table)

    def ping(self) -> None:
        with self.connect() as connection:
            connection.execute(select(players.c.id).limit(1)).all()

    def close(self) -> None:
        self._engine.dispose()


def _checked_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("KABAL_DATABASE_URL should be sqlite:///path/to/file")
    folder = Path(str(url.database)).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"cannot make the folder {folder}: {error.strerror}") from error
    return url


def _tune_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for this lock by itself when several processes open a new file together.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous=NORMAL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")

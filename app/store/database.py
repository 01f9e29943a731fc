"""Connections and transactions, on SQLite or PostgreSQL."""

import secrets
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache, partial
from typing import Any

from sqlalchemy import ClauseElement, Connection, Table, delete, func, insert, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from .compiled import Compiled
from .engines import WAIT_SECONDS, checked_url, make_engine
from .errors import StoreError, StoreUnavailable
from .migrate import migrate
from .schema import installation, players

_MIGRATION_LOCK = int.from_bytes(b"kabal")


def pause_as_long_as(began: float) -> None:
    """Long work goes in steps, and calls this after each with its `time.monotonic()`, so that others get to write."""
    time.sleep(time.monotonic() - began)


class Database:
    """An open, migrated database. Statements commit one by one unless they run in `transaction`."""

    def __init__(self, url: str) -> None:
        self.url = checked_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._engine = make_engine(self.url)
        self.dialect = self._engine.dialect
        self._compiled = cache(partial(Compiled, dialect=self.dialect))
        self._turn_to_write = threading.Lock()
        try:
            with self.transaction(patient=True) as connection:
                if not self.is_sqlite:
                    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                migrate(connection)
                # It is the same for all the servers that share this database, and differs from any other's.
                self.id: str = connection.execute(select(installation.c.id)).scalar_one()
        except StoreError as error:
            self.close()
            raise StoreError(f"cannot open {self.url.set(query={})}: {error}") from error

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            raise _unavailable(error.orig) from error
        except PoolTimeout as error:
            raise _unavailable(error) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._in_turn(), self.connect() as connection:
            yield connection

    def read_compiled(self, query: ClauseElement, parameters: Mapping[str, Any]) -> list[tuple[Any, ...]]:
        """The query's compiled form is kept for good, so it must be a constant of its module."""
        statement = self._compiled(query)
        with self._driver_cursor() as cursor:
            cursor.execute(statement.sql, statement.arguments(parameters))
            return list(cursor.fetchall())

    def write_compiled(self, statement: Compiled, parameters: Mapping[str, Any]) -> int:
        """Returns how many rows were changed."""
        with self._in_turn(), self._driver_cursor() as cursor:
            cursor.execute(statement.sql, statement.arguments(parameters))
            return int(cursor.rowcount)

    @contextmanager
    def _driver_cursor(self) -> Iterator[Any]:
        try:
            with closing(self._engine.raw_connection()) as connection, closing(connection.cursor()) as cursor:
                yield cursor
        except (self.dialect.loaded_dbapi.Error, PoolTimeout) as error:
            raise _unavailable(error) from error

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """SQLite has one writer, and lets the others sleep and poll. Queueing them here wakes each in its turn."""
        if self.is_sqlite and not self._turn_to_write.acquire(timeout=WAIT_SECONDS):
            raise StoreUnavailable("database is locked")
        try:
            yield
        finally:
            if self.is_sqlite:
                self._turn_to_write.release()

    @contextmanager
    def transaction(self, patient: bool = False) -> Iterator[Connection]:
        """A `patient` one waits for PostgreSQL's locks as long as it takes."""
        with self.writing() as connection:
            # IMMEDIATE waits for SQLite's write lock; a plain BEGIN would fail at once on its first write.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            try:
                if not self.is_sqlite and patient:
                    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                yield connection
                connection.exec_driver_sql("COMMIT")
            except BaseException:
                # Closing the connection rolls back, whatever state the failure left it in.
                connection.invalidate()
                raise

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what to do on a conflict."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def ping(self) -> None:
        """Writes a row and takes it away again, since a locked or full database still answers a read."""
        probe = secrets.token_hex(16)
        with self.transaction() as connection:
            connection.execute(insert(players).values(id=probe, active_at=0, preferences=" " * 8000))
            connection.execute(delete(players).where(players.c.id == probe))

    def erase_log(self) -> None:
        """SQLite's write-ahead log still holds rows that were deleted, until it is emptied like this."""
        if self.is_sqlite:
            with self.writing() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def require_writable(self) -> None:
        try:
            self.ping()
        except StoreUnavailable as error:
            raise StoreError(f"cannot write to {self.url.set(query={})}: {error}") from error

    def close(self) -> None:
        self._engine.dispose()


def _unavailable(cause: BaseException | None) -> StoreUnavailable:
    if isinstance(cause, PoolTimeout):
        return StoreUnavailable("every connection is in use")
    return StoreUnavailable(str(cause).partition("\n")[0])

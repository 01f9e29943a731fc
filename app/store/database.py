"""Connections and transactions, on SQLite or PostgreSQL."""

import secrets
from asyncio import to_thread
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cache, partial
from typing import Any

from sqlalchemy import ClauseElement, Connection, Insert, Table, delete, func, insert, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ..promptness import is_on_event_loop, leave_event_loop
from .backends import backend_for
from .backends.base import Executed
from .compiled import Compiled
from .errors import StoreError, StoreUnavailable, UnstorableText, cure_for
from .migrate import migrate
from .schema import installation, players
from .urls import checked_url, printable

_MIGRATION_LOCK = int.from_bytes(b"kabal")
_UNTRANSLATABLE_CHARACTER = "22P05"


class Database:
    """An open, migrated database. Only the statements of a `transaction` are sure to be stored all or none."""

    def __init__(self, url: str) -> None:
        self.url = checked_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        # It is told of every statement that the database did not carry out.
        self.on_failure: Callable[[], None] = lambda: None
        self._backend = backend_for(self.url)
        self.dialect = self._backend.engine.dialect
        self._compiled = cache(partial(Compiled, dialect=self.dialect))
        # The statement is made once, since SQLAlchemy takes longer to recognise a new one than to run it.
        self.insert_if_new = cache(self._insert_if_new)
        self._failures = (DBAPIError, self.dialect.loaded_dbapi.Error, PoolTimeout, StoreUnavailable)
        try:
            with self.transaction(patient=True) as connection:
                if not self.is_sqlite:
                    connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                migrate(connection)
                # It is the same for all the servers that share this database, and differs from any other's.
                self.id: str = connection.execute(select(installation.c.id)).scalar_one()
        except StoreError as error:
            self.close()
            raise StoreError(f"cannot open {printable(self.url)}: {error}{cure_for(error)}") from error

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        with self._connection(writes=False) as connection, self._bounded_waits(connection):
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._connection(writes=True) as connection, self._bounded_waits(connection):
            yield connection

    @contextmanager
    def transaction(self, patient: bool = False) -> Iterator[Connection]:
        """A `patient` one waits for PostgreSQL's locks as long as it takes."""
        with self._connection(writes=True) as connection, self._all_or_none(connection):
            if not self.is_sqlite and patient:
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            yield connection

    @contextmanager
    def short_transaction(self) -> Iterator[Connection]:
        """One that changes only a few rows, and so may run on the event loop."""
        if not is_on_event_loop():
            with self.transaction() as connection:
                yield connection
            return
        # After any failure it is begun again on a thread, which waits out a lock and reports any other cause.
        with suppress(*self._failures), self._backend.writing_at_once() as impatient:
            if impatient:
                with self._all_or_none(impatient):
                    yield impatient
                return
        leave_event_loop()

    @contextmanager
    def _all_or_none(self, connection: Connection) -> Iterator[None]:
        connection.exec_driver_sql(self._backend.begin)
        try:
            yield
            connection.exec_driver_sql("COMMIT")
        except BaseException:
            _roll_back(connection)
            raise

    def read_compiled(self, query: ClauseElement, parameters: Mapping[str, Any]) -> list[tuple[Any, ...]]:
        """The query's compiled form is kept for good, so it must be a constant of its module."""
        return self._execute(self._compiled(query), parameters, writes=False).rows

    async def read_promptly(self, query: ClauseElement, parameters: Mapping[str, Any]) -> list[tuple[Any, ...]]:
        """Like `read_compiled`, from the event loop, for a query that looks up a few rows."""
        return (await self._execute_promptly(self._compiled(query), parameters, writes=False)).rows

    async def write_promptly(self, statement: Compiled, parameters: Mapping[str, Any]) -> int:
        """Like `write_compiled`, from the event loop, for a statement that changes one row."""
        return (await self._execute_promptly(statement, parameters, writes=True)).changed

    async def _execute_promptly(self, statement: Compiled, parameters: Mapping[str, Any], writes: bool) -> Executed:
        try:
            executed = await self._backend.execute_on_event_loop(statement, parameters, writes)
        except self._failures as error:
            raise self._failure(error) from error
        return executed or await to_thread(self._execute, statement, parameters, writes)

    def write_compiled(self, statement: Compiled, parameters: Mapping[str, Any]) -> int:
        """Returns how many rows were changed."""
        return self._execute(statement, parameters, writes=True).changed

    def _execute(self, statement: Compiled, parameters: Mapping[str, Any], writes: bool) -> Executed:
        backend = self._backend
        arguments = statement.arguments(parameters)
        if is_on_event_loop() and (executed := backend.execute_at_once(statement.sql, arguments, writes)):
            return executed
        leave_event_loop()
        try:
            with (
                backend.turn_to_write() if writes else nullcontext(),
                backend.checked_out(backend.engine.raw_connection) as connection,
                backend.bounded_waits(connection.driver_connection),
            ):
                cursor = connection.cursor()
                cursor.execute(statement.sql, arguments)
                return Executed([] if writes else list(cursor.fetchall()), cursor.rowcount)
        except self._failures as error:
            raise self._failure(error) from error

    @contextmanager
    def _connection(self, writes: bool) -> Iterator[Connection]:
        leave_event_loop()
        backend = self._backend
        try:
            with (
                backend.turn_to_write() if writes else nullcontext(),
                backend.checked_out(backend.engine.connect) as connection,
            ):
                yield connection
        except self._failures as error:
            raise self._failure(error) from error

    def _bounded_waits(self, connection: Connection) -> AbstractContextManager[None]:
        return self._backend.bounded_waits(connection.connection.driver_connection)

    def _failure(self, error: BaseException) -> StoreError:
        cause = error.orig if isinstance(error, DBAPIError) else error
        first_line = "every connection is in use" if isinstance(cause, PoolTimeout) else str(cause).partition("\n")[0]
        if getattr(cause, "sqlstate", None) == _UNTRANSLATABLE_CHARACTER:
            return UnstorableText(first_line)
        self.on_failure()
        return StoreUnavailable(first_line)

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can say what to do on a conflict, and whose result tells whether it added a row."""
        statement = sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)
        return statement.execution_options(preserve_rowcount=True)

    def _insert_if_new(self, table: Table) -> Insert:
        return self.insert(table).on_conflict_do_nothing()

    @property
    def holds_up_moves(self) -> bool:
        """Whether a transaction would now keep other players' moves waiting."""
        return self._backend.holds_up_moves

    def ping(self) -> None:
        """Writes a row and takes it away again, since a locked or full database still answers a read."""
        probe = secrets.token_hex(16)
        with self.transaction() as connection:
            connection.execute(insert(players).values(id=probe, active_at=0, preferences=" " * 8000))
            connection.execute(delete(players).where(players.c.id == probe))

    def erase_log(self) -> None:
        """SQLite's write-ahead log still holds rows that were deleted, until it is emptied like this."""
        try:
            self._backend.erase_log()
        except self._failures as error:
            raise self._failure(error) from error

    def require_writable(self) -> None:
        try:
            self.ping()
        except StoreUnavailable as error:
            raise StoreError(f"cannot write to {printable(self.url)}: {error}") from error

    def close(self) -> None:
        self._backend.close()


def _roll_back(connection: Connection) -> None:
    try:
        connection.exec_driver_sql("ROLLBACK")
    except SQLAlchemyError:
        # Closing the connection rolls back, whatever state the failure left it in.
        connection.invalidate()

"""SQLite, which has one writer at a time."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import SQLAlchemyError

from ...precedence import holding_up_moves
from ..errors import StoreError, StoreUnavailable
from ..urls import sqlite_file
from .base import ENGINE_OPTIONS, WAIT_SECONDS, Backend, Executed, SqlArguments

OLDEST_VERSION = (3, 28)
CONNECTIONS = 10
# So many moves fill about 8 MB of log.
MOVES_BETWEEN_CHECKPOINTS = 500
MOVES_IN_A_TRANSACTION = 5
# For this long after a move, another is expected.
SECONDS_OF_PLAY = 5
# The event loop waits for another thread's write until that has taken this long. If it gave every such move a thread,
# those would soon hold the lock all the time, and a busy server would never catch up.
SECONDS_OF_A_SHORT_WRITE = 0.01

_PRAGMAS = (
    "synchronous=NORMAL",
    "foreign_keys=ON",
    "secure_delete=ON",
    # This lets it run where only the database's own folder can be written to.
    "temp_store=MEMORY",
    # SQLite's own checkpoint waits for the disk inside whichever write comes next. `_checkpoint` takes its place.
    "wal_autocheckpoint=0",
    # A log that a large transaction has stretched shrinks again.
    "journal_size_limit=16000000",
)


class SqliteBackend(Backend):
    # IMMEDIATE waits for the write lock; a plain BEGIN would fail at once on its first write.
    begin = "BEGIN IMMEDIATE"

    def __init__(self, url: URL) -> None:
        require_version()
        _make_folder(url)
        self.engine = _make_engine(url, WAIT_SECONDS, CONNECTIONS)
        # Only the event loop uses this one, which never waits for another process.
        self._impatient_engine = _make_engine(url, wait_seconds=0, connections=1)
        self._impatient: Connection | None = None
        # SQLite lets writers that must wait sleep and poll. Queueing them here wakes each in its turn.
        self._writer = threading.Lock()
        self._checkpointer = threading.Lock()
        self._moves_in_log = 0
        self._last_move = float("-inf")
        self._turn_began = float("-inf")

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise StoreUnavailable("database is locked")
        self._turn_began = time.monotonic()
        try:
            with holding_up_moves():
                yield
        finally:
            self._end_turn(MOVES_IN_A_TRANSACTION)

    def execute_at_once(self, sql: str, arguments: SqlArguments, writes: bool) -> Executed | None:
        if writes and not self._take_turn_at_once():
            return None
        try:
            driver_connection: Any = self._impatient_connection().connection.driver_connection
            cursor = driver_connection.execute(sql, arguments)
            return Executed(cursor.fetchall(), cursor.rowcount)
        except (sqlite3.Error, SQLAlchemyError):
            # The statement is tried again on a thread, which waits out a lock and reports any other cause.
            return None
        finally:
            if writes:
                self._end_turn(moves=1)

    @contextmanager
    def writing_at_once(self) -> Iterator[Connection | None]:
        if not self._take_turn_at_once():
            yield None
            return
        try:
            yield self._impatient_connection()
        finally:
            self._end_turn(MOVES_IN_A_TRANSACTION)

    def _take_turn_at_once(self) -> bool:
        self._last_move = time.monotonic()
        patience = self._turn_began + SECONDS_OF_A_SHORT_WRITE - self._last_move
        return self._writer.acquire(timeout=max(0, patience))

    def _impatient_connection(self) -> Connection:
        if self._impatient is None or self._impatient.invalidated:
            self._impatient = self._impatient_engine.connect()
        return self._impatient

    @property
    def holds_up_moves(self) -> bool:
        return time.monotonic() - self._last_move < SECONDS_OF_PLAY

    def _end_turn(self, moves: int) -> None:
        self._moves_in_log += moves
        self._writer.release()
        if self._moves_in_log >= MOVES_BETWEEN_CHECKPOINTS and self._checkpointer.acquire(blocking=False):
            threading.Thread(target=self._checkpoint, name="checkpoint").start()

    def _checkpoint(self) -> None:
        """Copy the log into the database. The caller has taken the checkpointer's lock for it."""
        try:
            # A checkpoint that fails loses nothing, and the next makes up for it.
            with suppress(sqlite3.Error, SQLAlchemyError, StoreUnavailable):
                self._execute("PRAGMA wal_checkpoint(PASSIVE)")
                # The log starts over only once all of it is copied, so writers wait while its last pages are.
                with self.turn_to_write():
                    self._execute("PRAGMA wal_checkpoint(PASSIVE)")
                    # The write that starts it over waits for the disk, so that had better not be a move.
                    self._execute("PRAGMA user_version=0")
        finally:
            self._moves_in_log = 0
            self._checkpointer.release()

    def erase_log(self) -> None:
        with self._checkpointer:
            self._execute("PRAGMA wal_checkpoint(PASSIVE)")
            with self.turn_to_write():
                self._execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _execute(self, sql: str) -> None:
        with closing(self.engine.raw_connection()) as connection, closing(connection.cursor()) as cursor:
            cursor.execute(sql)

    def close(self) -> None:
        with self._checkpointer:
            if self._impatient:
                self._impatient.close()
            self._impatient_engine.dispose()
            super().close()


def require_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        oldest = ".".join(map(str, OLDEST_VERSION))
        cure = "use a Python with a newer one, as uv installs, or the Docker image"
        raise StoreError(f"this Python has SQLite {sqlite3.sqlite_version}, and Kabal needs {oldest}; {cure}")


def _make_folder(url: URL) -> None:
    folder = sqlite_file(url).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"cannot make the folder {folder}: {error.strerror}") from error


def _make_engine(url: URL, wait_seconds: float, connections: int) -> Engine:
    engine = create_engine(url, connect_args={"timeout": wait_seconds}, pool_size=connections, **ENGINE_OPTIONS)
    event.listen(engine, "connect", lambda connection, _: _tune(connection, wait_seconds))
    return engine


def _tune(connection: sqlite3.Connection, wait_seconds: float) -> None:
    deadline = time.monotonic() + wait_seconds
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for this lock by itself when several processes open a new file together.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")

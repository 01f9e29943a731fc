"""PostgreSQL, reached directly or through a pooler such as PgBouncer."""

import select
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cache
from typing import Any

import psycopg
from sqlalchemy import URL, create_engine, event
from sqlalchemy.exc import DBAPIError, DisconnectionError

from ..compiled import Compiled
from .base import ENGINE_OPTIONS, WAIT_SECONDS, AnyConnection, Backend, Executed
from .connection_queue import ConnectionQueue
from .loop_connections import LoopConnections

# With those of the event loop, a process opens up to ten.
POOLED_CONNECTIONS = 7
# Without the last three, a server that vanishes from the network would hold a request for many minutes.
_WAITS = {"connect_timeout": WAIT_SECONDS, "tcp_user_timeout": 5000, "keepalives_idle": 3, "keepalives_interval": 1}
_LOCK_TIMEOUT = f"lock_timeout = '{WAIT_SECONDS}s'"


class PostgresqlBackend(Backend):
    begin = "BEGIN"

    def __init__(self, url: URL) -> None:
        options = {name: str(value) for name, value in _WAITS.items() if name not in url.query}
        # PostgreSQL then converts from the database's encoding. From SQL_ASCII the driver would otherwise give bytes.
        url = url.update_query_dict(options | {"client_encoding": "UTF8"})
        url = url.set(drivername="postgresql+psycopg")
        self.engine = create_engine(url, pool_size=POOLED_CONNECTIONS, **ENGINE_OPTIONS)
        self._loop_connections = LoopConnections(self._connect_outside_pool)
        self._queue = ConnectionQueue(POOLED_CONNECTIONS, (DBAPIError, psycopg.Error), self._loop_connections.give_back)
        libpq_dialect = type(self.engine.dialect)(paramstyle="numeric_dollar")  # type: ignore[call-arg]
        self._for_libpq = cache(lambda statement: statement.for_dialect(libpq_dialect))
        event.listen(self.engine, "connect", self._tune)
        event.listen(self.engine, "checkout", _refuse_if_closed)

    def _tune(self, connection: Any, _: Any) -> None:
        # A pooler makes up the process id that it greets a client with.
        (process_id,) = connection.execute("SELECT pg_backend_pid()").fetchone()
        if process_id == connection.info.backend_pid:
            connection.execute(f"SET {_LOCK_TIMEOUT}")
            return
        # Each transaction may go to another session, so nothing may be left in one: no statement, and no setting.
        connection.prepare_threshold = None
        self.begin = f"BEGIN; SET LOCAL {_LOCK_TIMEOUT}"
        self.is_behind_pooler = True

    def _connect_outside_pool(self) -> psycopg.Connection[Any]:
        _, options = self.engine.dialect.create_connect_args(self.engine.url)
        connection = psycopg.connect(**options, autocommit=True)
        self._tune(connection, None)
        return connection

    async def execute_on_event_loop(
        self, statement: Compiled, parameters: Mapping[str, Any], writes: bool
    ) -> Executed | None:
        # Windows's event loop cannot watch a socket that is not its own.
        if self.is_behind_pooler or sys.platform == "win32":
            return None
        numbered = self._for_libpq(statement)
        return await self._loop_connections.execute(numbered.sql, numbered.arguments(parameters))

    def close(self) -> None:
        self._loop_connections.close()
        super().close()

    def checked_out(self, connect: Callable[[], AnyConnection]) -> AbstractContextManager[AnyConnection]:
        return self._queue.checked_out(connect)

    def bounded_waits(self, driver_connection: Any) -> AbstractContextManager[None]:
        return self._own_transaction(driver_connection) if self.is_behind_pooler else nullcontext()

    @contextmanager
    def _own_transaction(self, driver_connection: Any) -> Iterator[None]:
        try:
            driver_connection.execute(self.begin)
            yield
        except BaseException:
            with suppress(psycopg.Error):
                driver_connection.rollback()
            raise
        driver_connection.commit()


def _refuse_if_closed(connection: Any, *_: Any) -> None:
    """An idle connection has something to read only once it has been closed. Looking costs less than a query."""
    if connection.closed or _has_input(connection.fileno()):
        raise DisconnectionError


def _has_input(socket: int) -> bool:
    if not hasattr(select, "poll"):
        return bool(select.select([socket], [], [], 0)[0])
    # Outside Windows, `select` cannot take the high numbers that sockets get on a busy server.
    poller = select.poll()
    poller.register(socket, select.POLLIN)
    return bool(poller.poll(0))

"""A few PostgreSQL connections that the event loop awaits itself, for the two statements of a move.

A thread for each statement, or the driver's own asynchronous cursor, would cost more than all the rest of the move. So
this speaks to libpq directly, and only for prepared statements whose parameters are text, whole numbers or null.
"""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import psycopg
import psycopg.abc
from psycopg.adapt import Transformer
from psycopg.errors import error_from_result
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGresult

from .base import Executed

MOST_CONNECTIONS = 3
SECONDS_BETWEEN_CONNECTS = 1.0
SECONDS_AFTER_A_FAILED_CONNECT = 30.0


class LoopConnections:
    """Only the event loop uses it, apart from `give_back`."""

    def __init__(self, connect: Callable[[], psycopg.Connection[Any]]) -> None:
        self._connect = connect
        self._all: list[_LoopConnection] = []
        self._next_connect_at = 0.0
        self._is_closed = False
        self._loop: asyncio.AbstractEventLoop | None = None

    async def execute(self, sql: str, arguments: Iterable[object]) -> Executed | None:
        """Returns None, and does nothing, if no connection is free. `sql` has parameters such as `$1`."""
        values = [None if value is None else str(value).encode() for value in arguments]
        if any(value and b"\0" in value for value in values):
            # libpq would cut the text short, where the driver refuses it.
            return None
        for connection in self._all:
            if connection.is_free:
                return await connection.execute(sql, values)
        self._add_one_for_next_time()
        return None

    def _add_one_for_next_time(self) -> None:
        loop = self._loop = asyncio.get_running_loop()
        self._all = [connection for connection in self._all if not connection.is_closed]
        if len(self._all) < MOST_CONNECTIONS and loop.time() >= self._next_connect_at:
            self._next_connect_at = loop.time() + SECONDS_AFTER_A_FAILED_CONNECT
            loop.run_in_executor(None, self._connect).add_done_callback(self._take_in)

    def _take_in(self, connecting: "asyncio.Future[psycopg.Connection[Any]]") -> None:
        # If there is no connection to spare, moves go on through the pool.
        with suppress(psycopg.Error, asyncio.CancelledError):
            self._all.append(_LoopConnection(connecting.result()))
            self._next_connect_at = asyncio.get_running_loop().time() + SECONDS_BETWEEN_CONNECTS
        if self._is_closed:
            self.close()

    def give_back(self) -> None:
        """The server has no connection left, and the pool's can do everything, where these can only make moves."""
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._close_free_ones)

    def _close_free_ones(self) -> None:
        self._next_connect_at = asyncio.get_running_loop().time() + SECONDS_AFTER_A_FAILED_CONNECT
        for connection in self._all:
            if connection.is_free:
                connection.close()

    def close(self) -> None:
        self._is_closed = True
        for connection in self._all:
            connection.close()


class _LoopConnection:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self.is_free = True
        self.is_closed = False
        self._connection = connection
        self._libpq = connection.pgconn
        self._socket = connection.fileno()
        self._loop = asyncio.get_running_loop()
        self._answer: asyncio.Future[PGresult] | None = None
        self._result: PGresult | None = None
        # For each statement's text, the name that it is prepared under, and what turns its results into rows.
        self._prepared: dict[str, tuple[bytes, psycopg.abc.Transformer]] = {}
        self._loop.add_reader(self._socket, self._receive)

    async def execute(self, sql: str, values: list[bytes | None]) -> Executed:
        self.is_free = False
        try:
            is_first_use = sql not in self._prepared
            if is_first_use:
                await self._prepare(sql)
            name, transformer = self._prepared[sql]
            self._libpq.send_query_prepared(name, values)
            result = await self._outcome()
        except BaseException:
            # An answer may still be on its way, and must not be taken for the next statement's.
            self.close()
            raise
        self.is_free = not self.is_closed
        transformer.set_pgresult(result, set_loaders=is_first_use)
        return Executed(transformer.load_rows(0, result.ntuples, tuple), result.command_tuples or 0)

    async def _prepare(self, sql: str) -> None:
        name = f"move_{len(self._prepared)}".encode()
        self._libpq.send_prepare(name, sql.encode())
        await self._outcome()
        self._prepared[sql] = name, Transformer(self._connection)

    async def _outcome(self) -> PGresult:
        self._answer = self._loop.create_future()
        self._send_rest()
        result = await self._answer
        if result.status not in (ExecStatus.COMMAND_OK, ExecStatus.TUPLES_OK):
            raise error_from_result(result)
        return result

    def _send_rest(self, was_waiting: bool = False) -> None:
        """A long game may not fit in the socket's buffer at once."""
        if was_waiting:
            self._loop.remove_writer(self._socket)
        try:
            if self._libpq.flush():
                self._loop.add_writer(self._socket, self._send_rest, True)
        except psycopg.Error as error:
            self.close(error)

    def _receive(self) -> None:
        if self._answer is None or self._answer.done():
            # An idle connection has something to read only once the server has closed it.
            self.close()
            return
        try:
            self._libpq.consume_input()
        except psycopg.Error as error:
            self.close(error)
            return
        # The statement is committed only once its result has been followed by the end of the results.
        while not self._libpq.is_busy():
            result = self._libpq.get_result()
            if result is None:
                assert self._result is not None, "every statement has a result"
                self._answer.set_result(self._result)
                return
            self._result = result

    def close(self, cause: Exception | None = None) -> None:
        if self.is_closed:
            return
        self.is_closed = True
        self.is_free = False
        if not self._loop.is_closed():
            self._loop.remove_reader(self._socket)
            self._loop.remove_writer(self._socket)
        self._connection.close()
        if self._answer and not self._answer.done():
            self._answer.set_exception(cause or psycopg.OperationalError("the connection was closed"))

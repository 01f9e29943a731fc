"""What a `Database` asks of the kind of database behind it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from typing import Any, NamedTuple, Protocol, TypeVar

from sqlalchemy import Connection, Engine

from ..compiled import Compiled

WAIT_SECONDS = 3
ENGINE_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    # An error must not put a player's data in the log.
    "hide_parameters": True,
    "max_overflow": 0,
    "pool_timeout": WAIT_SECONDS,
    "pool_use_lifo": True,
}

SqlArguments = Mapping[str, Any] | Sequence[Any]


class Closable(Protocol):
    def close(self) -> None: ...


AnyConnection = TypeVar("AnyConnection", bound=Closable)


class Executed(NamedTuple):
    rows: list[tuple[Any, ...]]
    changed: int


class Backend:
    """Its methods do what is right for a database that needs nothing special."""

    engine: Engine
    # The statement that begins a transaction.
    begin: str
    # It is known once a connection has been made.
    is_behind_pooler = False

    def checked_out(self, connect: Callable[[], AnyConnection]) -> AbstractContextManager[AnyConnection]:
        """`connect` takes a connection from the engine's pool."""
        return closing(connect())

    def bounded_waits(self, driver_connection: Any) -> AbstractContextManager[None]:
        """Inside this, no statement waits for a lock for more than `WAIT_SECONDS`."""
        return nullcontext()

    def turn_to_write(self) -> AbstractContextManager[None]:
        return nullcontext()

    def execute_at_once(self, sql: str, arguments: SqlArguments, writes: bool) -> Executed | None:
        """Returns None, and does nothing, if the statement would have to wait."""
        return None

    def writing_at_once(self) -> AbstractContextManager[Connection | None]:
        """The turn to write, on a connection that never waits. It gives None if there is none to be had now."""
        return nullcontext()

    async def execute_on_event_loop(
        self, statement: Compiled, parameters: Mapping[str, Any], writes: bool
    ) -> Executed | None:
        """Returns None, and does nothing, if the statement needs a thread."""
        return self.execute_at_once(statement.sql, statement.arguments(parameters), writes)

    @property
    def holds_up_moves(self) -> bool:
        """Whether a transaction would now keep other players' moves waiting."""
        return False

    def erase_log(self) -> None:
        """Leave no copy of the rows that were deleted."""

    def close(self) -> None:
        self.engine.dispose()

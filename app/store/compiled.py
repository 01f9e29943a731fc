"""Statements that are compiled once and then go straight to the driver.

SQLAlchemy's work round each execution costs more than a move's two statements take to run, so those two skip it.
So do the queries of the pages that players open every day.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import ClauseElement, ColumnElement, Dialect, Select, literal_column
from sqlalchemy.sql.compiler import SQLCompiler


def constant(value: str | int) -> ColumnElement[Any]:
    """A value of our own, written into a statement's text. A compiled statement has no other way to hold one."""
    return literal_column(f"'{value}'" if isinstance(value, str) else str(value))


def constants(values: Iterable[str]) -> list[ColumnElement[Any]]:
    return [constant(value) for value in values]


def limited(query: Select[*tuple[Any, ...]], limit: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    """On SQLite a limit always brings an offset along, which would otherwise be a parameter without a name."""
    return query.limit(limit).offset(constant(0))


class Compiled:
    def __init__(self, statement: ClauseElement, dialect: Dialect, columns: Sequence[str] | None = None) -> None:
        """`columns` are those that an update sets. Every value is a named parameter, and none is converted."""
        compiler = statement.compile(dialect=dialect, column_keys=columns)
        assert isinstance(compiler, SQLCompiler)
        self.sql = str(compiler)
        self._order = compiler.positiontup
        self._source = statement, columns

    def for_dialect(self, dialect: Dialect) -> "Compiled":
        statement, columns = self._source
        return Compiled(statement, dialect, columns)

    def arguments(self, parameters: Mapping[str, Any]) -> Mapping[str, Any] | Sequence[Any]:
        """The parameters as the driver takes them: by position for SQLite, and by name for PostgreSQL."""
        return parameters if self._order is None else [parameters[name] for name in self._order]

"""What differs between SQLite and PostgreSQL in connecting, waiting and writing."""

from sqlalchemy import URL

from .base import Backend
from .sqlite import SqliteBackend


def backend_for(url: URL) -> Backend:
    """It connects to nothing yet."""
    if url.drivername == "sqlite":
        return SqliteBackend(url)
    # PostgreSQL's driver takes memory that a server on SQLite has no use for.
    from .postgresql import PostgresqlBackend

    return PostgresqlBackend(url)

"""What differs between SQLite and PostgreSQL in connecting, waiting and writing."""

from sqlalchemy import URL

from .base import Backend
from .postgresql import PostgresqlBackend
from .sqlite import SqliteBackend


def backend_for(url: URL) -> Backend:
    """It connects to nothing yet."""
    return SqliteBackend(url) if url.drivername == "sqlite" else PostgresqlBackend(url)

"""What `kabal doctor` finds out about the database. It creates, migrates and stores nothing."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DBAPIError

from ..findings import Finding, Level
from .backends import backend_for
from .backends.base import Backend
from .backends.sqlite import require_version
from .errors import StoreError, cure_for
from .migrate import known_formats, stored_format
from .urls import checked_url, printable, sqlite_file

FEWEST_FREE_MEGABYTES = 100
CONNECTIONS_OF_A_PROCESS = 10

# The least of the server's limit, the user's and the database's. In the last two, -1 is no limit.
_CONNECTION_LIMIT = """
SELECT least(
    current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int,
    (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = current_user),
    (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database())
)
"""


def check_database(url_text: str) -> Iterator[Finding]:
    try:
        url = checked_url(url_text)
        yield from _check_file(url) if url.drivername == "sqlite" else _check_opened(url)
    except StoreError as error:
        yield Finding(Level.PROBLEM, f"Kabal would not start: {error}.")


def _check_file(url: URL) -> Iterator[Finding]:
    require_version()
    file = sqlite_file(url).absolute()
    folder = next(parent for parent in file.parents if parent.exists())
    # SQLite keeps its log beside the file.
    for path in (folder, file) if file.exists() else (folder,):
        if not os.access(path, os.W_OK):
            raise StoreError(f"{path} cannot be written to; give this user the right, or change KABAL_DATABASE_URL")
    if not folder.is_dir():
        raise StoreError(f"{folder} is a file, so no database can lie in it; change KABAL_DATABASE_URL")
    from_root = Path("/", sqlite_file(url))
    if file.exists():
        yield from _check_opened(url)
    elif from_root.exists():
        cure = f"For {from_root}, begin KABAL_DATABASE_URL with four slashes: sqlite:////."
        yield Finding(Level.WARNING, f"There is no database at {file}, so the first start will create one. {cure}")
    else:
        yield Finding(Level.OK, f"There is no database at {file} yet, so the first start will create one.")
    free_megabytes = shutil.disk_usage(folder).free // 10**6
    if free_megabytes < FEWEST_FREE_MEGABYTES:
        yield Finding(Level.WARNING, f"Its disk has only {free_megabytes} MB free. Make room before it is full.")


def _check_opened(url: URL) -> Iterator[Finding]:
    try:
        with closing(backend_for(url)) as backend, backend.engine.connect() as connection:
            if url.drivername == "sqlite":
                yield Finding(Level.OK, f"SQLite {sqlite3.sqlite_version} opens {url.database}.")
            else:
                yield from _check_postgresql(url, backend, connection)
            yield _format_finding(stored_format(connection))
    except DBAPIError as error:
        cause = StoreError(str(error.orig).partition("\n")[0])
        raise StoreError(f"cannot open {printable(url)}: {cause}{cure_for(cause)}") from error


def _format_finding(stored: str | None) -> Finding:
    if stored is None:
        return Finding(Level.OK, "It has none of Kabal's tables yet, so the first start will create them.")
    if stored == known_formats()[-1]:
        return Finding(Level.OK, f"It is in the newest format, {stored}.")
    return Finding(Level.WARNING, f"It is in format {stored}, which the next start will upgrade. Back it up first.")


def _check_postgresql(url: URL, backend: Backend, connection: Connection) -> Iterator[Finding]:
    def value(sql: str) -> str:
        return str(connection.exec_driver_sql(sql).scalar())

    way = " through a pooler" if backend.is_behind_pooler else ""
    yield Finding(Level.OK, f"PostgreSQL {value('SHOW server_version').split()[0]} answers{way} at {printable(url)}.")
    if value("SHOW transaction_read_only") == "on":
        yield Finding(Level.PROBLEM, "It takes no writes. Point KABAL_DATABASE_URL at the primary server.")
    if value("SELECT has_schema_privilege(current_schema(), 'CREATE')") != "True":
        yield Finding(Level.PROBLEM, "Kabal's user cannot create tables. Make it the owner of the database.")
    if (encoding := value("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
        cure = "To allow them all, restore a dump into a database with ENCODING 'UTF8'."
        yield Finding(Level.WARNING, f"Its encoding is {encoding}, so names cannot have every character. {cure}")
    limit = int(value(_CONNECTION_LIMIT))
    if limit < CONNECTIONS_OF_A_PROCESS and not backend.is_behind_pooler:
        cure = f"Allow {CONNECTIONS_OF_A_PROCESS} for each process if the server is busy."
        yield Finding(Level.WARNING, f"Its limit on connections is {limit}, so requests may queue for them. {cure}")

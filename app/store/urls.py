"""Reading a database URL, and naming it without its password."""

import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from .errors import StoreError

_POSTGRESQL_NAMES = ("postgres", "postgresql", "postgresql+psycopg")
# A password ends at its first @. Any later one must stand in an option's value, as in `/name?user=me@example.org`.
_STRAY_AT_SIGN = re.compile(r"://[^:/]*:[^@]*@(?![^@?/]*/[^@?]*\?[^@=]+=).*@", re.DOTALL)


def checked_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername == "sqlite" and not url.host and url.database not in (None, "", ":memory:"):
        return url
    if _STRAY_AT_SIGN.search(text):
        # The rest of the password would be taken for the host, and be printed as that.
        raise StoreError("the database URL has an @ in its password; percent-encode it as %40")
    if url.drivername not in _POSTGRESQL_NAMES:
        raise StoreError("KABAL_DATABASE_URL should be sqlite:///path/to/file or postgresql://user:password@host/name")
    return url.set(drivername="postgresql")


def sqlite_file(url: URL) -> Path:
    return Path(str(url.database).removeprefix("file:"))


def printable(url: URL) -> str:
    """SQLAlchemy hides the password before the host. The options go too, since one of them may hold it."""
    return str(url.set(query={}))

"""How the store fails."""

import re

from ..failure import Failure


class StoreError(Failure):
    """The database cannot be used. The message is one line for the host."""


class StoreUnavailable(StoreError):
    """The database is locked, full or out of reach, and may come back."""


class UnstorableText(StoreError):
    """The database's encoding lacks a character of the text."""


# A refused connection has no error code, so these words are all that tells a full server from one that is away.
SERVER_IS_FULL = re.compile("too many (clients|connections)|remaining connection slots|no more connections")

# The words in which PostgreSQL or its driver names a fault, and what the host can do about it.
_CURES = {
    SERVER_IS_FULL.pattern: "raise the database's limit on connections",
    "conversion between UTF8 and": "create the database with ENCODING 'UTF8'",
    "password authentication failed": "check the password, and percent-encode any @ or % in it",
    "permission denied for schema": "make Kabal's user the owner of the database",
    "transaction blocks not allowed|Long transactions not allowed": "set PgBouncer's pool_mode to transaction",
}


def cure_for(error: Exception) -> str:
    """What to add to the error's line. It is empty if the line has to speak for itself."""
    cures = (cure for words, cure in _CURES.items() if re.search(words, str(error), re.IGNORECASE))
    return next((f"; {cure}" for cure in cures), "")

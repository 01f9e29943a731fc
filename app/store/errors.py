"""How the store fails."""

from ..failure import Failure


class StoreError(Failure):
    """The database cannot be used. The message is one line for the host."""


class StoreUnavailable(StoreError):
    """The database is locked, full or out of reach, and may come back."""

"""Joining a second browser to a player, by a code that the first one shows."""

import hashlib
import secrets

from ...store import MergeStore
from ..wall_clock import now

CODE_MINUTES = 10
# This is Crockford's alphabet, which has no letters that look like digits. Ten of them are 50 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


class Devices:
    def __init__(self, store: MergeStore) -> None:
        self._store = store

    def new_code(self, browser: str) -> str:
        letters = "".join(secrets.choice(_ALPHABET) for _ in range(10))
        code = f"{letters[:5]}-{letters[5:]}"
        made_at = now()
        self._store.offer_code(browser, _code_hash(code), made_at, expires_at=made_at + CODE_MINUTES * 60_000)
        return code

    def join(self, browser: str, typed: str) -> bool:
        """False if the code is wrong, used or too old."""
        return self._store.join(browser, _code_hash(typed), now())


def _code_hash(typed: str) -> str:
    """The same for every way of typing a code, and for the whole link that ends in it."""
    code = typed.rpartition("#")[2]
    letters = filter(str.isalnum, code.upper().translate(_LOOKALIKES))
    return hashlib.sha256("".join(letters).encode()).hexdigest()

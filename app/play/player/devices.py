"""Letting other browsers into a player's record, by a short-lived code or a lasting recovery key, and out again.

Only the hash of a code or key is stored. Each is worked out from the cookie of the browser that asked for it, so that
this browser, and no one else, gets the same one if it asks twice.
"""

import hashlib
import hmac
import math
import textwrap
from typing import NamedTuple

from ...store import MergeStore
from ...store.devices import Access, Admission, Code, DeviceStore
from ..wall_clock import now

CODE_MINUTES = 10
# This is Crockford's alphabet, which has no letters that look like digits. Each letter is five bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CODE_LETTERS = 10
_KEY_LETTERS = 25
_MINUTE = 60_000


class ShownCode(NamedTuple):
    text: str
    minutes_left: int


class Devices:
    """`cookie` is the token that the browser sent, and `browser` its hash."""

    def __init__(self, store: DeviceStore, merges: MergeStore) -> None:
        self._store = store
        self._merges = merges

    def access(self, browser: str) -> Access:
        return self._store.access(browser)

    def offer_code(self, browser: str, cookie: str) -> ShownCode:
        """A new code, unless this browser has one with most of its time left."""
        moment = now()
        life = CODE_MINUTES * _MINUTE

        def is_worth_keeping(code: Code) -> bool:
            return _is_made_by(cookie, code) and code.expires_at - moment > life // 2

        new_hash = _hash_of(_code_text(cookie, moment + life))
        code = self._store.offer_code(browser, new_hash, moment, moment + life, is_worth_keeping)
        return _shown(cookie, code, moment)

    def offered_code(self, browser: str, cookie: str) -> ShownCode | None:
        """The code that this browser has made, if it can still be used."""
        moment = now()
        code = self._store.unused_code(browser, moment)
        return _shown(cookie, code, moment) if code and _is_made_by(cookie, code) else None

    def new_recovery_key(self, browser: str, cookie: str, nonce: str, replaces: int) -> str | None:
        """The same nonce gives the same key. None if the key that was made at `replaces` has been replaced already."""
        key = _letters(cookie, f"key {nonce} {replaces}", _KEY_LETTERS)
        return key if self._store.replace_key(browser, _hash_of(key), replaces, now()) else None

    def is_recovery_key(self, browser: str, key: str) -> bool:
        return self._store.has_key(browser, _hash_of(key))

    def is_code_or_key(self, typed: str) -> bool:
        return self._store.knows(_hash_of(typed), now())

    def join(self, browser: str, typed: str) -> Admission:
        """`typed` is a code or a recovery key."""
        return self._merges.join_by(browser, _hash_of(typed), now())

    def forget(self, browser: str) -> bool:
        return self._store.forget(browser)

    def sign_out_others(self, browser: str) -> None:
        self._store.sign_out_others(browser)


def _shown(cookie: str, code: Code, moment: int) -> ShownCode:
    return ShownCode(_code_text(cookie, code.expires_at), math.ceil((code.expires_at - moment) / _MINUTE))


def _is_made_by(cookie: str, code: Code) -> bool:
    return _hash_of(_code_text(cookie, code.expires_at)) == code.hash


def _code_text(cookie: str, expires_at: int) -> str:
    return _letters(cookie, f"code {expires_at}", _CODE_LETTERS)


def _letters(cookie: str, purpose: str, count: int) -> str:
    digest = hmac.digest(cookie.encode(), purpose.encode(), "sha256")
    letters = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:count])
    return "-".join(textwrap.wrap(letters, 5))


def _hash_of(typed: str) -> str:
    """The same for every way of typing a code or key, and for the whole link that ends in a code."""
    code = typed.rpartition("#")[2]
    letters = filter(str.isalnum, code.upper().translate(_LOOKALIKES))
    return hashlib.sha256("".join(letters).encode()).hexdigest()

"""Which browser a request is from."""

from functools import lru_cache
from typing import Self

from starlette.types import Scope

from . import cookies

LONGEST_HEADER_REMEMBERED = 500


def _identity_of(token: str) -> tuple[str, str]:
    return token, cookies.stored_form(token)


def _identity_in(cookie_header: str, cookie_name: str) -> tuple[str, str] | None:
    token = cookies.players_token_in(cookie_header, cookie_name)
    return _identity_of(token) if token else None


# A player sends the same header with every move.
_remembered_identity = lru_cache(maxsize=2048)(_identity_in)


class Sender:
    def __init__(self, scope: Scope, cookie_name: str) -> None:
        # A move reads several headers, and Starlette's own mapping searches a list for each.
        self.headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        cookie_header = self.headers.get("cookie", "")
        read = _remembered_identity if len(cookie_header) <= LONGEST_HEADER_REMEMBERED else _identity_in
        sent = read(cookie_header, cookie_name)
        self.has_cookie = sent is not None
        # `browser` is what the other layers know a player by.
        self.token, self.browser = sent or _identity_of(cookies.new_token())
        # It has no stored player, and this request could store one.
        self.may_become_player = False

    @classmethod
    def of(cls, scope: Scope, cookie_name: str) -> Self:
        """It is worked out once for each request."""
        if "sender" not in scope:
            scope["sender"] = cls(scope, cookie_name)
        sender: Self = scope["sender"]
        return sender

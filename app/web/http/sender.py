"""Which browser a request is from."""

from typing import Self

from starlette.types import Scope

from . import cookies


class Sender:
    def __init__(self, scope: Scope, cookie_name: str) -> None:
        # A move reads several headers, and Starlette's own mapping searches a list for each.
        self.headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        cookie_header = self.headers.get("cookie", "")
        sent = cookies.token_in(cookie_header, cookie_name) or cookies.token_in(cookie_header)
        self.has_cookie = sent is not None
        self.token = sent or cookies.new_token()
        # This is what the other layers know a player by.
        self.browser = cookies.stored_form(self.token)
        # It has no stored player, and this request could store one.
        self.may_become_player = False

    @classmethod
    def of(cls, scope: Scope, cookie_name: str) -> Self:
        """It is worked out once for each request."""
        if "sender" not in scope:
            scope["sender"] = cls(scope, cookie_name)
        sender: Self = scope["sender"]
        return sender

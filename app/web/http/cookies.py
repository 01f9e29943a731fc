"""The cookie that names a player. Its value is a random token, of which only the hash is stored."""

import hashlib
import re
import secrets

from starlette.requests import cookie_parser

NAME = "kabal"
# Browsers cut any longer life down to 400 days.
LIFE_SECONDS = 400 * 24 * 3600
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_in(cookie_header: str) -> str | None:
    """The first well-formed token. With two Kabals on one host, the cookie with the longer path comes first.

    The parser keeps only the last cookie of a name, which would be the other server's, so it gets one at a time.
    """
    for cookie in cookie_header.split(";"):
        value = cookie_parser(cookie).get(NAME, "")
        if _TOKEN.fullmatch(value):
            return value
    return None


def stored_form(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def set_cookie_header(token: str, root: str, secure: bool) -> str:
    """Every move renews the cookie, so it is written directly. Neither a token nor a root path ever needs quoting."""
    # It is Lax, not Strict, because a link followed from a chat must still resume its owner's game.
    header = f"{NAME}={token}; Max-Age={LIFE_SECONDS}; Path={root or '/'}; HttpOnly; SameSite=Lax"
    return f"{header}; Secure" if secure else header

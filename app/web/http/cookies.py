"""The cookie that names a player. Its value is a random token, of which only the hash is stored.

Browsers send a host's cookies to all its ports. So each database has a cookie of its own name, which is the only one
that its servers renew or replace. The plain name `kabal` is what release 0.1 used, and what scripts may look for. It is
read when the database's own cookie is missing, and it is written only for a browser that has neither.
"""

import hashlib
import re
import secrets

from starlette.requests import cookie_parser

PLAIN_NAME = "kabal"
# Browsers cut any longer life down to 400 days.
LIFE_SECONDS = 400 * 24 * 3600
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_ZONE = re.compile(r"kabal_zone=([\w/+-]{1,60})", re.ASCII)


def name_for(database_id: str) -> str:
    return f"{PLAIN_NAME}_{database_id}"


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_in(cookie_header: str, name: str = PLAIN_NAME) -> str | None:
    """The first well-formed token of this name. Of two, the one with the longer path comes first, and is ours.

    The parser keeps only the last cookie of a name, so it gets one at a time.
    """
    for cookie in cookie_header.split(";"):
        if name in cookie and _TOKEN.fullmatch(value := cookie_parser(cookie).get(name, "")):
            return value
    return None


def players_token_in(cookie_header: str, own_name: str) -> str | None:
    """The token in the database's own cookie, or else in the one with the plain name."""
    return token_in(cookie_header, own_name) or token_in(cookie_header)


def zone_in(cookie_header: str) -> str:
    """The name of the browser's time zone, which `static/js/shared/elements.js` leaves in a cookie. It may be empty."""
    found = _ZONE.search(cookie_header)
    return found[1] if found else ""


def stored_form(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def set_cookie_header(name: str, value: str, path: str, secure: bool, seconds: int = LIFE_SECONDS) -> str:
    """Every move renews the cookie, so it is written directly. Neither our values nor our paths need quoting."""
    # It is Lax, not Strict, because a link followed from a chat must still resume its owner's game.
    header = f"{name}={value}; Max-Age={seconds}; Path={path or '/'}; HttpOnly; SameSite=Lax"
    return f"{header}; Secure" if secure else header


def partitioned(header: str) -> str:
    """The cookie of a `set_cookie_header`, for use inside another site's frame."""
    return f"{header.partition('; SameSite=')[0]}; SameSite=None; Secure; Partitioned"

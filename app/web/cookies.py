"""The cookie that names a player."""

import hashlib
import re
import secrets

NAME = "kabal"
# Browsers cut any longer life down to 400 days.
LIFE_SECONDS = 400 * 24 * 3600
_OURS = re.compile(rf"(?:^|;)\s*{NAME}=([\w-]{{43}})\s*(?:;|$)", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_in(cookie_header: str) -> str | None:
    found = _OURS.search(cookie_header)
    return found[1] if found else None


def stored_form(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def set_cookie_header(token: str, root: str, secure: bool) -> str:
    # Lax, not Strict: a link followed from a chat must still resume its owner's game.
    return f"{NAME}={token}; Max-Age={LIFE_SECONDS}; Path={root or '/'}; HttpOnly; SameSite=Lax" + "; Secure" * secure

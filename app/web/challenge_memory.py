"""Keeping a challenge with its table. A cookie for that one address does it, since opening a table stores nothing."""

from urllib.parse import parse_qsl

from fastapi import Response

from ..play.session.attempt import Attempt
from .addresses import table_path
from .challenges import Challenge, read_challenge
from .http.visit import Visit

LIFE_SECONDS = 30 * 24 * 3600
_COOKIE = "challenge"


def challenge_at_table(visit: Visit, attempt: Attempt) -> Challenge | None:
    """The one in the address, or else the last that this browser opened. No one is challenged by their own win."""
    query = visit.request.query_params
    remembered = dict(parse_qsl(visit.left_with_browser(_COOKIE)))
    for fields in (query, remembered) if "moves" in query else (remembered,):
        challenge = read_challenge(fields)
        if challenge is None or not challenge.is_from(attempt):
            return challenge
    return None


def remember_challenge(visit: Visit, response: Response, challenge: Challenge, attempt: Attempt) -> None:
    history = attempt.history
    visit.leave_with_browser(response, _COOKIE, challenge.query, LIFE_SECONDS, table_path(history.game, history.deal))

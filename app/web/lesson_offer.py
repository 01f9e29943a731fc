"""Offering a game's lesson once. A cookie remembers the offer, since opening a table stores nothing."""

from asyncio import to_thread

from fastapi import Response

from ..play.session.state import Session
from ..rules import Game
from ..store.attempt_lists import ListFilter
from .games import presentation_of
from .http import cookies
from .http.visit import Visit


async def is_lesson_due(visit: Visit, session: Session) -> bool:
    """Whether this table is a newcomer's first of a game that has a lesson."""
    game = session.history.game
    if not presentation_of(game).lesson or session.revision:
        return False
    # An offer that nobody sees must not use up the only one.
    if visit.wants_fragment or not visit.is_person:
        return False
    if visit.left_with_browser(_cookie_name(game)):
        return False
    played = await to_thread(visit.site.logbook.past_deals, visit.browser, ListFilter(game=game.id), 1, None)
    return not played


def remember_offer(visit: Visit, response: Response, game: Game) -> None:
    visit.leave_with_browser(response, _cookie_name(game), "offered", cookies.LIFE_SECONDS)


def _cookie_name(game: Game) -> str:
    return f"lesson_{game.id}"

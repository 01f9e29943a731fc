"""Offering a game's lesson once. A cookie remembers the offer, since opening a table stores nothing."""

from fastapi import Response

from ..play.session.state import Session
from ..promptness import promptly
from ..rules import Game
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
    return not await promptly(visit.site.logbook.has_played, visit.browser, game)


def remember_offer(visit: Visit, response: Response, game: Game) -> None:
    visit.leave_with_browser(response, _cookie_name(game), "offered", cookies.LIFE_SECONDS)


def _cookie_name(game: Game) -> str:
    return f"lesson_{game.id}"

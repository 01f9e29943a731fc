"""The start page."""

from asyncio import to_thread
from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from ...play.session.storage import SessionKey
from ...rules import Position
from ...store.attempt_lists import AttemptSummary
from ..games import games_by_heading
from ..http.visit import Visit
from ..site import Site

router = APIRouter()

GAMES_TO_CONTINUE = 6


class GameInProgress(NamedTuple):
    attempt: AttemptSummary
    position: Position


@router.get("/")
async def start(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    in_progress = await to_thread(_games_in_progress, visit.site, visit.browser)
    sections = games_by_heading(visit.site.games)
    return visit.page("pages/start.html", in_progress=in_progress, sections=sections, asked={})


def _games_in_progress(site: Site, browser: str) -> list[GameInProgress]:
    games = []
    for attempt in site.logbook.unfinished(browser, GAMES_TO_CONTINUE):
        key = SessionKey(browser, site.games[attempt.game], int(attempt.deal))
        games.append(GameInProgress(attempt, site.sessions.load(key).session.history.position))
    return games

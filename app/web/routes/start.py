"""The start page."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ..games import games_by_heading
from ..http.visit import Visit

router = APIRouter()

GAMES_TO_GO_ON_WITH = 6


@router.get("/")
async def start(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    unfinished = await to_thread(visit.site.logbook.unfinished, visit.browser, GAMES_TO_GO_ON_WITH)
    sections = games_by_heading(visit.site.games)
    return visit.page("pages/start.html", unfinished=unfinished, sections=sections, asked={})

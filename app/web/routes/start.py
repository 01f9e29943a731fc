"""The start page."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ..showcase import families
from ..visit import Visit

router = APIRouter()

GAMES_TO_GO_ON_WITH = 6


@router.get("/")
async def start(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    sessions = await to_thread(visit.site.record.in_progress, visit.browser, GAMES_TO_GO_ON_WITH)
    return visit.page("pages/start.html", in_progress=sessions, families=families(visit.site.games), asked={})

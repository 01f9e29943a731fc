"""Getting to a table."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from ...play.deals import random_deal
from ..addresses import read_deal, read_game, read_number_or_link, table_path
from ..tables import answer_with_board
from ..visit import Visit

router = APIRouter()


@router.get("/play/{game}")
@router.get("/play/{game}/")
async def new_deal(request: Request, game: str) -> Response:
    visit = Visit(request)
    return visit.redirect(table_path(read_game(visit.site.games, game), random_deal()), 302)


@router.get("/play/{game}/{deal:path}")
async def table(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    chosen, number = read_game(visit.site.games, game), read_deal(deal)
    if (game, deal) != (chosen.id, str(number)):
        return visit.redirect(table_path(chosen, number), 301)
    outcome = await run_in_threadpool(visit.site.sessions.open, visit.browser, chosen, number)
    return answer_with_board(visit, outcome)


@router.get("/open")
async def open_deal(request: Request, game: str = "", deal: str = "") -> Response:
    visit = Visit(request)
    return visit.redirect(table_path(*read_number_or_link(visit.site.games, game, deal)))

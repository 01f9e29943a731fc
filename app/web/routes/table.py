"""Getting to a table."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...play.daily import today
from ...play.grading import Kind
from ..addresses import read_deal, read_game, read_number_or_link, table_path
from ..language import N_
from ..problems import Problem, excerpt
from ..tables import answer_with_board
from ..visit import Visit

router = APIRouter()


@router.get("/play/{game}")
@router.get("/play/{game}/")
async def new_deal(request: Request, game: str, kind: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    chosen = read_game(visit.site.games, game)
    if kind and kind.lower() not in list(Kind):
        message = N_("There is no kind of deal called “%(text)s”. The kinds are %(kinds)s.")
        raise Problem(404, message, text=excerpt(kind), kinds=", ".join(Kind))
    wanted = Kind(kind.lower() or visit.preferences.deal_kind)
    if wanted is not Kind.ANY:
        visit.count_search()
    number, known = await visit.site.dealer.new_deal(chosen, Kind.ANY if visit.is_robot else wanted)
    caveat = "" if known is wanted else "?unproven" if known is Kind.ANY else "?ungraded"
    return visit.redirect(table_path(chosen, number) + caveat, 302)


@router.get("/daily/{game}")
@router.get("/daily/{game}/")
async def daily_deal(request: Request, game: str) -> Response:
    visit = Visit(request)
    chosen, daily = read_game(visit.site.games, game), visit.site.daily
    number = await (daily.known_deal if visit.is_robot else daily.deal)(chosen, today())
    return visit.redirect(table_path(chosen, number) if number else f"/rules/{chosen.id}", 302)


@router.get("/play/{game}/{deal:path}")
async def table(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    chosen, number = read_game(visit.site.games, game), read_deal(deal)
    if (game, deal) != (chosen.id, str(number)):
        return visit.redirect(table_path(chosen, number), 301)
    outcome = await to_thread(visit.site.sessions.open, visit.browser, chosen, number)
    return answer_with_board(visit, outcome, is_daily=await visit.site.daily.known_deal(chosen, today()) == number)


@router.get("/open")
async def open_deal(request: Request, game: str = "", deal: str = "") -> Response:
    visit = Visit(request)
    return visit.redirect(table_path(*read_number_or_link(visit.site.games, game, deal)))

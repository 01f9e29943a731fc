"""Getting to a table."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...play.deals.grades import DealKind
from ...play.wall_clock import today
from ..addresses import read_game, read_kind, table_path
from ..board.table_response import table_response
from ..http.visit import Visit

router = APIRouter()


@router.get("/play/{game}")
@router.get("/play/{game}/")
async def new_deal(request: Request, game: str, kind: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    chosen = read_game(visit.site.games, game)
    wanted = read_kind(kind) if kind else visit.preferences.deal_kind
    if wanted is not DealKind.ANY:
        visit.count_search()
    number, found = await visit.site.dealer.new_deal(chosen, DealKind.ANY if visit.is_robot else wanted)
    return visit.redirect(table_path(chosen, number) + _caveat(wanted, found), 302)


def _caveat(wanted: DealKind, found: DealKind) -> str:
    """The query that makes the table say that the deal is less than was asked for."""
    if found is wanted:
        return ""
    return "?unproven" if found is DealKind.ANY else "?ungraded"


@router.get("/daily/{game}")
@router.get("/daily/{game}/")
async def daily_deal(request: Request, game: str) -> Response:
    visit = Visit(request)
    chosen = read_game(visit.site.games, game)
    if visit.is_robot:
        number = await visit.site.daily_deals.known_deal(chosen, today())
    else:
        number = await visit.site.daily_deals.deal(chosen, today())
    if number is None:
        return visit.redirect(f"/rules/{chosen.id}", 302)
    return visit.redirect(table_path(chosen, number), 302)


@router.get("/play/{game}/{deal:path}")
async def table(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    key = visit.session_key(game, deal)
    is_plain_address = game == key.game.id and deal == str(key.deal)
    if not is_plain_address:
        return visit.redirect(table_path(key.game, key.deal), 301)
    outcome = await to_thread(visit.site.sessions.load, key)
    todays_deal = await visit.site.daily_deals.known_deal(key.game, today())
    return await table_response(visit, outcome, is_daily=key.deal == todays_deal)

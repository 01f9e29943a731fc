"""The daily deals, and their calendar."""

from asyncio import to_thread
from datetime import date

from fastapi import APIRouter, Request, Response

from ...play.wall_clock import today
from ...rules import Game
from ..addresses import read_day, read_game, table_path
from ..calendar import month_of_player
from ..http.visit import Visit

router = APIRouter()


@router.get("/daily")
@router.get("/daily/")
async def calendar(request: Request, game: str = "", month: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    record = visit.site.daily_record
    own_games = await to_thread(record.own_games, visit.browser)
    chosen = read_game(visit.site.games, game) if game else await to_thread(record.favourite_game, visit.browser)
    shown = await to_thread(month_of_player, visit, month, chosen)
    run = await to_thread(record.run, visit.browser, shown.today)
    return visit.page("pages/daily.html", month=shown, run=run, own_games=own_games)


@router.get("/daily/{game}")
@router.get("/daily/{game}/")
async def deal_of_the_day_in_utc(request: Request, game: str) -> Response:
    visit = Visit(request)
    return await _to_deal_of(visit, read_game(visit.site.games, game), today())


@router.get("/daily/{game}/{day}")
@router.get("/daily/{game}/{day}/")
async def deal_of_a_day(request: Request, game: str, day: str) -> Response:
    visit = Visit(request)
    chosen = read_game(visit.site.games, game)
    return await _to_deal_of(visit, chosen, visit.today if day == "today" else read_day(day))


async def _to_deal_of(visit: Visit, game: Game, day: date) -> Response:
    number = await to_thread(visit.site.daily_deals.known_deal, game, day)
    if number is None and visit.is_robot:
        return visit.redirect(f"/rules/{game.id}", 302)
    if number is None:
        number = await visit.site.daily_deals.deal(game, day)
    return visit.redirect(table_path(game, number), 302)

"""A player's statistics and past games."""

import re
from asyncio import to_thread
from calendar import Calendar
from datetime import date, timedelta

from fastapi import APIRouter, Request, Response

from ...play.daily import today
from ..addresses import whole_number
from ..visit import Visit

router = APIRouter()

GAMES_ON_A_PAGE = 20


@router.get("/me")
async def statistics(request: Request, month: str = "", imported: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    first = (
        date.fromisoformat(f"{month}-01")
        if re.fullmatch(r"2[0-9]{3}-(0[1-9]|1[0-2])", month)
        else today().replace(day=1)
    )
    weeks = Calendar().monthdatescalendar(first.year, first.month)
    return visit.page(
        "pages/me.html",
        statistics=await visit.site.record.statistics(visit.browser),
        dailies=await to_thread(visit.site.record.dailies_won, visit.browser, weeks[0][0], weeks[-1][-1]),
        weeks=weeks,
        month=first,
        earlier=first - timedelta(days=1),
        later=first + timedelta(days=31),
        today=today(),
        imported=whole_number(imported),
        joined="joined" in request.query_params,
    )


@router.get("/me/games")
async def past_games(request: Request, before: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    place = re.fullmatch(r"([0-9]{1,15})_([\w-]+)_([0-9]+)", before, re.ASCII)
    start = (int(place[1]), place[2], place[3]) if place else None
    sessions = await to_thread(visit.site.record.past_games, visit.browser, GAMES_ON_A_PAGE + 1, start)
    shown, older = sessions[:GAMES_ON_A_PAGE], ""
    if len(sessions) > len(shown):
        older = f"{shown[-1].played_at}_{shown[-1].history.game.id}_{shown[-1].history.deal}"
    return visit.page("pages/past_games.html", sessions=shown, older=older, is_newest=start is None)

"""A player's statistics and past games."""

import re
from asyncio import to_thread
from calendar import Calendar
from datetime import date, timedelta

from fastapi import APIRouter, Request, Response

from ...play.session.state import Session
from ...play.wall_clock import today
from ..addresses import whole_number
from ..http.visit import Visit

router = APIRouter()

GAMES_ON_A_PAGE = 20


@router.get("/me")
async def statistics(request: Request, month: str = "", imported: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    first_day = _read_month(month)
    weeks = Calendar().monthdatescalendar(first_day.year, first_day.month)
    figures = await visit.site.logbook.statistics(visit.browser)
    dailies = await to_thread(visit.site.logbook.dailies_won, visit.browser, weeks[0][0], weeks[-1][-1])
    return visit.page(
        "pages/me.html",
        statistics=figures,
        dailies=dailies,
        weeks=weeks,
        month=first_day,
        earlier=first_day - timedelta(days=1),
        later=first_day + timedelta(days=31),
        today=today(),
        imported=whole_number(imported),
        joined="joined" in request.query_params,
    )


def _read_month(text: str) -> date:
    """The first day of a month that is written as 2026-05. Anything else means this month."""
    if re.fullmatch(r"2[0-9]{3}-(0[1-9]|1[0-2])", text):
        return date.fromisoformat(f"{text}-01")
    return today().replace(day=1)


@router.get("/me/games")
async def past_games(request: Request, before: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    bookmark = _read_bookmark(before)
    # One more than a page is asked for, to learn whether there is another page.
    sessions = await to_thread(visit.site.logbook.past_games, visit.browser, GAMES_ON_A_PAGE + 1, bookmark)
    shown = sessions[:GAMES_ON_A_PAGE]
    older = _bookmark_of(shown[-1]) if len(sessions) > len(shown) else ""
    return visit.page("pages/past_games.html", sessions=shown, older=older, is_newest=bookmark is None)


def _bookmark_of(session: Session) -> str:
    """A game's place in the list, for the next page to go on from."""
    return f"{session.played_at}_{session.history.game.id}_{session.history.deal}"


def _read_bookmark(text: str) -> tuple[int, str, str] | None:
    parts = re.fullmatch(r"(?P<played_at>[0-9]{1,15})_(?P<game>[\w-]+)_(?P<deal>[0-9]+)", text, re.ASCII)
    if parts is None:
        return None
    return int(parts["played_at"]), parts["game"], parts["deal"]

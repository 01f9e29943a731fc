"""A player's statistics."""

import re
from asyncio import to_thread
from calendar import Calendar
from datetime import date, timedelta

from fastapi import APIRouter, Request, Response

from ...play.wall_clock import today
from ..addresses import read_game, whole_number
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.notices import Done, Notice

router = APIRouter()


@router.get("/me")
async def statistics(request: Request, month: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    site = visit.site
    if visit.is_person:
        await site.opening_checks.check_some(visit.browser)
    first_day = _read_month(month)
    weeks = Calendar().monthdatescalendar(first_day.year, first_day.month)
    figures = await to_thread(site.logbook.statistics, visit.browser)
    dailies = await to_thread(site.logbook.dailies_won, visit.browser, weeks[0][0], weeks[-1][-1])
    export_parts = await to_thread(site.player_data.export_parts, visit.browser)
    return visit.page(
        "pages/me.html",
        statistics=figures,
        dailies=dailies,
        weeks=weeks,
        month=first_day,
        earlier=first_day - timedelta(days=1),
        later=first_day + timedelta(days=31),
        today=today(),
        export_parts=export_parts,
    )


def _read_month(text: str) -> date:
    """The first day of a month that is written as 2026-05. Anything else means this month."""
    if re.fullmatch(r"2[0-9]{3}-(0[1-9]|1[0-2])", text):
        return date.fromisoformat(f"{text}-01")
    return today().replace(day=1)


@router.get("/me/statistics/{game}")
async def ask_to_adjust(request: Request, game: str) -> Response:
    visit = await Visit.with_preferences(request)
    chosen = read_game(visit.site.games, game)
    adjustments = await to_thread(visit.site.logbook.adjustments, visit.browser, chosen)
    return visit.page("pages/adjust_statistics.html", game=chosen, adjustments=adjustments)


@router.post("/me/statistics/{game}")
async def adjust(request: Request, game: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    chosen = read_game(visit.site.games, game)
    logbook = visit.site.logbook
    best = whole_number(form.get("best", ""))
    match form.get("change"):
        case "begin-afresh":
            await to_thread(logbook.set_counted, visit.browser, chosen, counted=False)
            done = Done.BEGUN_AFRESH
        case "count-all":
            await to_thread(logbook.set_counted, visit.browser, chosen, counted=True)
            done = Done.COUNTED_AGAIN
        case "clear-best-time" if best is not None:
            await to_thread(logbook.clear_old_best, visit.browser, chosen, "best_clock", best)
            done = Done.BEST_CLEARED
        case "clear-fewest-moves" if best is not None:
            await to_thread(logbook.clear_old_best, visit.browser, chosen, "best_moves", best)
            done = Done.BEST_CLEARED
        case _:
            raise RequestError(422, N_("The form did not say what to change, so nothing was changed."))
    return visit.redirect(f"/me/statistics/{chosen.id}", notice=Notice(done))

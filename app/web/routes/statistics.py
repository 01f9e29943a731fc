"""A player's statistics."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from ..addresses import read_game, whole_number
from ..calendar import month_of_player
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.notices import Done, Notice

router = APIRouter()

SECONDS_TO_WAIT_FOR_CHECKS = 3


@router.get("/me")
async def statistics(request: Request, month: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    site = visit.site
    is_checking = visit.is_person and await site.opening_checks.begin(visit.browser)
    figures = await to_thread(site.logbook.statistics, visit.browser)
    calendar = await to_thread(month_of_player, visit, month, only=None)
    export_parts = await to_thread(site.player_data.export_parts, visit.browser)
    return visit.page(
        "pages/me.html", statistics=figures, is_checking=is_checking, month=calendar, export_parts=export_parts
    )


@router.get("/me/streaks")
async def late_streaks(request: Request) -> Response:
    """A page that was sent while lost deals were being checked asks here. This starts no search, since the page did."""
    visit = await Visit.with_preferences(request)
    is_checking = await visit.site.opening_checks.wait_for(visit.browser, SECONDS_TO_WAIT_FOR_CHECKS)
    figures = await to_thread(visit.site.logbook.statistics, visit.browser)
    streaks = {game.id: [each.streak, each.best_streak] for game, each in figures.items() if each.played}
    return JSONResponse({"is_checking": is_checking, "streaks": streaks}, headers={"cache-control": "no-store"})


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

"""A result: its par, sharing it, and setting it beside the one that a challenge brought."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...play.session.actions import AcceptVerdicts
from ...play.session.attempt import Attempt
from ...rules.setups import has_unknown_places
from ...store.pars import Par
from ...store.records import DealKey
from ..addresses import table_path
from ..challenges import Challenge, challenge_of, read_challenge
from ..http.errors import RequestError
from ..http.visit import Visit
from ..share_links import replay_code, replay_path
from ..text.language import N_
from ..text.results import Occasion, result_to_paste

router = APIRouter()

# A win's panel has usually had par worked out already. A result is shared without it rather than late.
SECONDS_FOR_PAR = 0.5


@router.get("/par/{game}/{deal}")
async def late_par(request: Request, game: str, deal: str, attempt: str = "") -> Response:
    """A win's panel that was sent without par asks for it here. Without scripts this is a link back to the table."""
    visit = Visit(request)
    loaded, shown = await visit.load_attempt(game, deal, attempt)
    if not shown.is_win or has_unknown_places(loaded.key.deal):
        raise RequestError(404, N_("Par is shown once you have won the deal."))
    par = await _par_for(visit, shown, patience=None)
    if not visit.wants_fragment:
        return visit.redirect(table_path(loaded.key.game, loaded.key.deal), 302)
    return visit.fragment("fragments/par.html", par=par, attempt=shown, game=loaded.key.game, deal=loaded.key.deal)


async def _par_for(visit: Visit, win: Attempt, patience: float | None) -> Par | None:
    history = win.history
    par = await to_thread(visit.site.pars.known, history.game, history.deal)
    if par is None and visit.is_person:
        return await visit.site.pars.work_out(history.game, history.deal, patience)
    return par


@router.get("/share/{game}/{deal}")
async def share(request: Request, game: str, deal: str, attempt: str = "") -> Response:
    visit = Visit(request)
    _, shown = await visit.load_attempt(game, deal, attempt)
    site = visit.site
    circles = await to_thread(site.circles.own_circles, visit.browser) if site.settings.circles else []
    return visit.page("pages/share.html", 200, circles=circles, **await _ways_to_share(visit, shown))


async def _ways_to_share(visit: Visit, attempt: Attempt) -> dict[str, object]:
    game = attempt.history.game
    deal = attempt.history.deal
    code = await visit.site.long_work.run(replay_code, attempt)
    challenge = challenge_of(attempt, code)
    challenge_path = f"{table_path(game, deal)}?{challenge.query}" if challenge else ""
    with_figures = not visit.preferences.hide_counts
    par = await _par_for(visit, attempt, SECONDS_FOR_PAR) if challenge and with_figures else None
    day = await to_thread(visit.site.daily_deals.day_of, game, deal)
    is_first = await to_thread(visit.site.logbook.is_first_attempt, visit.browser, DealKey(game.id, str(deal)), attempt)
    return {
        "game": game,
        "deal": deal,
        "replay": replay_path(game, deal, code),
        "challenge_path": challenge_path,
        "result": result_to_paste(visit.renderer.names, attempt, Occasion(day, par, is_first), with_figures),
        "result_path": challenge_path or table_path(game, deal),
    }


@router.get("/challenge/{game}/{deal}")
async def compare(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    key = visit.session_key(game, deal)
    challenge = _challenge_in_address(request)
    best_win = await to_thread(visit.site.logbook.best_win, visit.browser, key.deal_key)
    _, own = await visit.load_attempt(game, deal, best_win)
    has_won = await to_thread(visit.site.sessions.has_won, key)
    return visit.page(
        "pages/challenge.html",
        200,
        challenge=challenge,
        attempt=own,
        has_won=has_won,
        **await _ways_to_share(visit, own),
    )


@router.post("/challenge/{game}/{deal}")
async def watch_challenger(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    await visit.form()
    key = visit.session_key(game, deal)
    code = _challenge_in_address(request).replay_code(key.game, key.deal)
    if not code:
        raise RequestError(404, N_("This challenge link has no replay, or it has been cut short."))
    if not await to_thread(visit.site.sessions.has_won, key):
        await visit.admit_if_new()
        await to_thread(visit.site.sessions.perform, key, AcceptVerdicts())
    return visit.redirect(replay_path(key.game, key.deal, code))


def _challenge_in_address(request: Request) -> Challenge:
    challenge = read_challenge(request.query_params)
    if challenge is None:
        raise RequestError(
            404, N_("This challenge link is incomplete or has been changed, so there is no result to beat.")
        )
    return challenge

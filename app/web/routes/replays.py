"""Watching a game that was shared, and taking it over."""

from asyncio import to_thread
from urllib.parse import quote

from fastapi import APIRouter, Request, Response

from ...play.session.actions import TakeOver
from ...play.session.refusals import NothingToTakeOver
from ...play.session.storage import SessionKey
from ...rules import BadDealNumber, History
from ...rules.replays import BadReplay
from ...rules.setup_codes import BadSetup, parse_start
from ..addresses import table_path, whole_number
from ..board.step_response import read_cursor, step_response
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.refusals import NOTHING_TO_TAKE_OVER

router = APIRouter()


@router.get("/replay/{link:path}")
async def watch(request: Request, link: str, at: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    whole = await _read_replay(visit, link)
    step = await to_thread(whole.at, read_cursor(at, whole, default=0))
    return await to_thread(step_response, visit, "pages/replay.html", step)


@router.post("/replay/{link:path}")
async def take_over(request: Request, link: str) -> Response:
    """The viewer's own game is set aside only by a form that names its revision, as the page that asks does."""
    visit = Visit(request)
    form = await visit.form()
    await visit.admit_if_new()
    whole = await _read_replay(visit, link)
    step = await to_thread(whole.at, read_cursor(form.get("cursor", ""), whole, default=0))
    key = SessionKey(visit.browser, step.game, step.deal)
    action = TakeOver(step, whole, revision=whole_number(form.get("replace", "")))
    outcome = await to_thread(visit.site.sessions.perform, key, action)
    if outcome.refusal is None:
        return visit.redirect(table_path(step.game, step.deal))
    if isinstance(outcome.refusal, NothingToTakeOver):
        raise RequestError(422, NOTHING_TO_TAKE_OVER)
    visit.preferences = outcome.preferences
    here = f"/replay/{quote(link)}?at={step.cursor}"
    return visit.page("pages/replace.html", 409, own=outcome.session, cursor=step.cursor, here=here)


async def _read_replay(visit: Visit, link: str) -> History:
    """The replay that a link holds, at its end."""
    game_id, _, rest = link.rstrip("./").partition("/")
    deal, _, code = rest.partition("/")
    try:
        game = visit.site.games[game_id]
        return await visit.site.replays.decode(game, parse_start(game, deal), code)
    except (KeyError, BadDealNumber, BadSetup, BadReplay) as error:
        if isinstance(error, BadReplay | BadSetup) and error.newer:
            message = N_("This replay needs a newer version of Kabal than this server has.")
        else:
            message = N_("This replay link is incomplete or has been changed. Ask for the full link again.")
        raise RequestError(404, message) from error

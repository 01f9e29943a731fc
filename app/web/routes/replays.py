"""Sharing a game, and watching one that was shared."""

from asyncio import to_thread
from functools import lru_cache

from fastapi import APIRouter, Request, Response

from ...play.session.actions import MOST_MOVES, TakeOver
from ...play.session.storage import SessionKey
from ...rules import BadDealNumber, History, parse_deal_number
from ...rules.replays import BadReplay, decode_replay
from ..addresses import table_path, whole_number
from ..board.step_response import read_cursor, step_response
from ..http.errors import RequestError
from ..http.visit import Visit
from ..share_links import challenge_path, replay_path
from ..text.language import N_

router = APIRouter()

# A viewer asks for each step with the same link.
_decode = lru_cache(maxsize=16)(decode_replay)


@router.get("/share/{game}/{deal}")
async def share(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    key = visit.session_key(game, deal)
    loaded = await to_thread(visit.site.sessions.load, key)
    visit.preferences = loaded.preferences
    session = loaded.session
    replay = await to_thread(replay_path, session) if session.history.cursor else ""
    challenge = challenge_path(session) if session.history.position.won else ""
    return visit.page("pages/share.html", game=key.game, deal=key.deal, replay=replay, challenge=challenge)


@router.get("/replay/{link:path}")
async def watch(request: Request, link: str, at: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    step = await _read_step(visit, link, at)
    return await to_thread(step_response, visit, "pages/replay.html", step)


@router.post("/replay/{link:path}")
async def take_over(request: Request, link: str) -> Response:
    """A game of the viewer's own is replaced only by a form that names its revision, as the page that asks does."""
    visit = Visit(request)
    form = await visit.form()
    await visit.count_if_new()
    step = await _read_step(visit, link, form.get("cursor", ""))
    key = SessionKey(visit.browser, step.game, step.deal)
    action = TakeOver(step, revision=whole_number(form.get("replace", "")), spent=0)
    outcome = await to_thread(visit.site.sessions.perform, key, action)
    if outcome.refusal is None:
        return visit.redirect(table_path(step.game, step.deal))
    visit.preferences = outcome.preferences
    return visit.page("pages/replace.html", 409, own=outcome.session, cursor=step.cursor)


async def _read_step(visit: Visit, link: str, cursor: str) -> History:
    """The replay that a link holds, at the step that the request names."""
    game_id, _, rest = link.rstrip("./").partition("/")
    deal, _, code = rest.partition("/")
    try:
        game = visit.site.games[game_id]
        history = await to_thread(_decode, game, parse_deal_number(deal), code, MOST_MOVES)
    except (KeyError, BadDealNumber, BadReplay) as error:
        if isinstance(error, BadReplay) and error.newer:
            message = N_("This replay is from a newer release of Kabal than this server has.")
        else:
            message = N_("This replay link is cut short or has been altered. Ask for the whole link again.")
        raise RequestError(404, message) from error
    return await to_thread(history.at, read_cursor(cursor, history, default=0))

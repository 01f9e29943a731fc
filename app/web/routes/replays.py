"""Sharing a game, and watching one that was shared."""

from asyncio import to_thread
from functools import lru_cache

from fastapi import APIRouter, Request, Response

from ...play.notes import NO_NOTES
from ...play.sessions import MOST_MOVES
from ...rules import BadDealNumber, History, parse_deal_number
from ...rules.replays import BadReplay, decode_replay
from ..addresses import read_deal, read_game, table_path, whole_number
from ..language import N_
from ..problems import Problem
from ..sharing import challenge_path, replay_path
from ..viewer import answer_with_step, read_cursor
from ..visit import Visit

router = APIRouter()

_decode = lru_cache(maxsize=16)(decode_replay)


@router.get("/share/{game}/{deal}")
async def share(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    chosen, number = read_game(visit.site.games, game), read_deal(deal)
    outcome = await to_thread(visit.site.sessions.open, visit.browser, chosen, number)
    visit.preferences, session = outcome.preferences, outcome.session
    replay = await to_thread(replay_path, session) if session.history.cursor else ""
    challenge = challenge_path(session) if session.history.position.won else ""
    return visit.page("pages/share.html", game=chosen, deal=number, replay=replay, challenge=challenge)


@router.get("/replay/{link:path}")
async def watch(request: Request, link: str, at: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    history = await _read_link(visit, link)
    step = await to_thread(history.at, read_cursor(at, history, default=0))
    return await to_thread(answer_with_step, visit, "pages/replay.html", step)


@router.post("/replay/{link:path}")
async def take_over(request: Request, link: str) -> Response:
    """A game of the viewer's own is replaced only by a form that names its revision, which the question has."""
    visit = Visit(request)
    form = await visit.form()
    await visit.count_if_new()
    history = await _read_link(visit, link)
    history = await to_thread(history.at, read_cursor(form.get("cursor", ""), history, default=0))
    sessions = visit.site.sessions
    outcome = await to_thread(sessions.open, visit.browser, history.game, history.deal)
    if not outcome.session.history.steps or whole_number(form.get("replace", "")) == outcome.session.revision:
        outcome = await to_thread(sessions.advance, visit.browser, outcome, history, 0, NO_NOTES)
        if outcome.fault is None:
            return visit.redirect(table_path(history.game, history.deal))
    visit.preferences = outcome.preferences
    return visit.page("pages/replace.html", 409, own=outcome.session, cursor=history.cursor)


async def _read_link(visit: Visit, link: str) -> History:
    try:
        name, deal, code = (*link.rstrip("./").split("/", 2), "", "")[:3]
        return await to_thread(_decode, visit.site.games[name], parse_deal_number(deal), code, MOST_MOVES)
    except (KeyError, BadDealNumber, BadReplay) as error:
        if isinstance(error, BadReplay) and error.newer:
            raise Problem(404, N_("This replay is from a newer release of Kabal than this server has.")) from error
        raise Problem(
            404, N_("This replay link is cut short or has been altered. Ask for the whole link again.")
        ) from error

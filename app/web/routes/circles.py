"""Looking at circles, and at their members' replays."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...play.circles.links import read_link
from ...play.circles.viewing import Progress
from ...play.session.actions import AcceptVerdicts
from ..circle_pages import circle_page, list_page, member_only, members_page
from ..http.errors import RequestError
from ..http.visit import Visit
from ..share_links import replay_code, replay_path
from ..text.language import N_

router = APIRouter()


@router.get("/circles")
@router.get("/circles/")
async def own_circles(request: Request) -> Response:
    return await to_thread(list_page, Visit(request))


@router.get("/circles/{link}")
@router.get("/circles/{link}/")
async def circle(request: Request, link: str) -> Response:
    return await to_thread(circle_page, Visit(request), read_link(link))


@router.get("/circles/{link}/members")
async def members(request: Request, link: str) -> Response:
    return await to_thread(members_page, Visit(request), read_link(link))


@router.get("/circles/{link}/replay/{game}/{deal}/{member}")
async def watch_member(request: Request, link: str, game: str, deal: str, member: str) -> Response:
    return await to_thread(_to_replay, Visit(request), link, game, deal, member, accepts_help=False)


@router.post("/circles/{link}/replay/{game}/{deal}/{member}")
async def watch_member_as_help(request: Request, link: str, game: str, deal: str, member: str) -> Response:
    visit = Visit(request)
    await visit.form()
    return await to_thread(_to_replay, visit, link, game, deal, member, accepts_help=True)


def _to_replay(visit: Visit, link: str, game: str, deal: str, member: str, accepts_help: bool) -> Response:
    site = visit.site
    glance = member_only(visit, read_link(link))
    key = visit.session_key(game, deal)
    results = site.circles.results(glance, key.game, key.deal)
    needs_help = results.own_progress is Progress.LOST
    if results.own_progress is not Progress.WON and not (needs_help and accepts_help):
        raise RequestError(403, N_("The other members’ replays open once you have finished this deal."))
    attempt = site.circles.attempt_of(results, member, key.game, key.deal)
    code = replay_code(attempt) if attempt else ""
    if not attempt or not code:
        raise RequestError(404, N_("That member has no finished game of this deal to show."))
    if needs_help:
        site.sessions.perform(key, AcceptVerdicts())
    return visit.redirect(replay_path(key.game, attempt.history.deal, code))

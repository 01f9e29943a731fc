"""Making, joining, running and leaving circles."""

from asyncio import to_thread
from collections.abc import Mapping
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from ...play.circles.faults import CircleError
from ...play.circles.links import Link, read_link
from ...rules import Game
from ...store.records import DealKey
from ..addresses import circle_path, read_day
from ..circle_pages import Refused, circle_page, list_page, member_only, members_page
from ..deal_field.reader import read_deal_field
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.circle_faults import as_request_error
from ..text.language import N_
from ..text.notices import Done, Notice

router = APIRouter()


@router.post("/circles")
async def found(request: Request) -> Response:
    visit = Visit(request)
    form = await visit.form()
    await visit.admit_if_new()
    games = _games_ticked(visit, form)
    try:
        circle = await to_thread(
            visit.site.membership.found,
            visit.browser,
            form.get("name", ""),
            games,
            form.get("nickname", ""),
            visit.zone,
        )
    except CircleError as error:
        return await to_thread(list_page, visit, _refused(error, form))
    return visit.redirect(circle_path(circle))


@router.post("/circles/{link}/join")
async def join(request: Request, link: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    await visit.admit_if_new()
    try:
        circle = await to_thread(
            visit.site.membership.join, visit.browser, read_link(link), form.get("nickname", ""), visit.zone
        )
    except CircleError as error:
        return await to_thread(circle_page, visit, read_link(link), _refused(error, form))
    return visit.redirect(circle_path(circle))


@router.post("/circles/{link}/propose")
async def propose(request: Request, link: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    try:
        key = await _deal_named(visit, form)
    except RequestError as error:
        return await to_thread(circle_page, visit, read_link(link), Refused(error, form))
    await to_thread(visit.site.membership.propose, visit.browser, read_link(link), key, visit.zone)
    return await _back_to_circle(visit, read_link(link), f"?{urlencode(key._asdict())}", Done.PROPOSED)


@router.post("/circles/{link}/withdraw")
async def withdraw(request: Request, link: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    key = visit.session_key(form.get("game", ""), form.get("deal", "")).deal_key
    await to_thread(visit.site.membership.withdraw, visit.browser, read_link(link), key)
    return await _back_to_circle(visit, read_link(link))


@router.post("/circles/{link}/nickname")
async def change_nickname(request: Request, link: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    try:
        await to_thread(visit.site.membership.change_nickname, visit.browser, read_link(link), form.get("nickname", ""))
    except CircleError as error:
        return await to_thread(members_page, visit, read_link(link), _refused(error, form))
    return await _back_to_circle(visit, read_link(link), "/members", Done.CIRCLE_SAVED)


@router.post("/circles/{link}/edit")
async def edit(request: Request, link: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    games = _games_ticked(visit, form)
    try:
        await to_thread(visit.site.membership.edit, visit.browser, read_link(link), form.get("name", ""), games)
    except CircleError as error:
        return await to_thread(members_page, visit, read_link(link), _refused(error, form))
    return await _back_to_circle(visit, read_link(link), "/members", Done.CIRCLE_SAVED)


@router.post("/circles/{link}/remove")
async def remove(request: Request, link: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    await to_thread(visit.site.membership.remove, visit.browser, read_link(link), form.get("member", ""))
    return await _back_to_circle(visit, read_link(link), "/members", Done.MEMBER_REMOVED)


@router.post("/circles/{link}/leave")
async def leave(request: Request, link: str) -> Response:
    visit = Visit(request)
    await visit.form()
    await to_thread(visit.site.membership.leave, visit.browser, read_link(link))
    return visit.redirect("/circles", notice=Notice(Done.LEFT_CIRCLE))


@router.post("/circles/{link}/close")
async def close(request: Request, link: str) -> Response:
    visit = Visit(request)
    await visit.form()
    await to_thread(visit.site.membership.close, visit.browser, read_link(link))
    return visit.redirect("/circles", notice=Notice(Done.CIRCLE_CLOSED))


def _games_ticked(visit: Visit, form: Mapping[str, str]) -> list[Game]:
    """With none ticked, a circle plays the site's first game."""
    games = list(visit.site.games.values())
    return [game for game in games if f"game.{game.id}" in form] or games[:1]


async def _deal_named(visit: Visit, form: Mapping[str, str]) -> DealKey:
    site = visit.site
    named = await site.long_work.run(read_deal_field, site.games, form.get("game", ""), form.get("deal", ""))
    number = named.deal
    if named.day:
        number = await site.daily_deals.deal(named.game, read_day(named.day.isoformat()))
    if number is None:
        message = N_("That link names a game but no deal. Open it, and paste the address that it leads to.")
        raise RequestError(422, message)
    return DealKey(named.game.id, str(number))


def _refused(error: CircleError, form: Mapping[str, str]) -> Refused:
    """It raises the error again unless it is one that the player can mend in the form."""
    explained = as_request_error(error)
    if explained.status != 422:
        raise error
    return Refused(explained, form)


async def _back_to_circle(visit: Visit, link: Link, tail: str = "", done: Done | None = None) -> Response:
    """The link that the form was sent to may have been replaced by now."""
    glance = await to_thread(member_only, visit, link)
    return visit.redirect(circle_path(glance.circle) + tail, notice=Notice(done) if done else None)

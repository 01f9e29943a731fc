"""Joining a second browser to a player."""

from asyncio import to_thread

import segno
from fastapi import APIRouter, Request, Response
from markupsafe import Markup

from ...play.player.devices import CODE_MINUTES
from ..http.visit import Visit

router = APIRouter()


@router.post("/me/code")
async def new_code(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    # The form has no fields, but reading it refuses other sites and large bodies.
    await visit.form()
    await visit.count_if_new()
    code = await to_thread(visit.site.devices.new_code, visit.browser)
    # After the #, the code reaches no server's log.
    link = f"{visit.origin[:300]}{visit.root}/join#{code}"
    picture = segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", border=4)
    return visit.page("pages/code.html", code=code, link=link, picture=Markup(picture), minutes=CODE_MINUTES)


@router.get("/join")
async def ask_to_join(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    return visit.page("pages/join.html", failed=False)


@router.post("/join")
async def join(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    form = await visit.form()
    visit.site.rate_limits.device_codes.take(visit.address)
    joined = await to_thread(visit.site.devices.join, visit.browser, form.get("code", ""))
    if joined:
        return visit.redirect("/me?joined")
    return visit.page("pages/join.html", 422, failed=True)

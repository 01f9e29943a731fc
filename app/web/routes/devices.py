"""Letting other browsers into a player's record, and out again."""

import secrets
from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...play.player.devices import ShownCode
from ...store.devices import Admission
from ..http.visit import Visit
from ..qr_codes import qr_code, whole_link
from ..text.language import N_
from ..text.notices import Done, Notice

router = APIRouter()

KEY_SHOWN_SECONDS = 600

_NOT_JOINED = {
    Admission.UNKNOWN: N_(
        "That code or key is wrong, or has expired, been used or been replaced. "
        "Check it, or get a new one on the device that has your games."
    ),
    Admission.OWN_CODE: N_("That code is for the games already in this browser. Enter it on your other device."),
}


@router.post("/me/code")
async def offer_code(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    # The form has no fields, but reading it refuses other sites and large bodies.
    await visit.form()
    await visit.admit_if_new()
    return _code_page(visit, await to_thread(visit.site.devices.offer_code, visit.browser, visit.token))


@router.get("/me/code")
async def show_code(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    return _code_page(visit, await to_thread(visit.site.devices.offered_code, visit.browser, visit.token))


def _code_page(visit: Visit, code: ShownCode | None) -> Response:
    if code is None:
        return visit.page("pages/code.html", code=None)
    # After the #, the code reaches no server's log.
    path = f"/join#{code.text}"
    return visit.page(
        "pages/code.html", code=code, link=whole_link(visit, path), picture=qr_code(visit, path), here="/me/code"
    )


@router.get("/join")
async def ask_to_join(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    return visit.page("pages/join.html", problem="", typed="")


@router.post("/join")
async def join(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    form = await visit.form()
    typed = form.get("code", "")
    # Once the limit is reached a right code is refused too, or guessing could simply go on.
    if await to_thread(visit.site.devices.is_code_or_key, typed):
        visit.site.rate_limits.wrong_codes.require(visit.asker)
    else:
        visit.site.rate_limits.wrong_codes.take(visit.asker)
    admission = await to_thread(visit.site.devices.join, visit.browser, typed)
    if admission in _NOT_JOINED:
        problem = visit.language.gettext(_NOT_JOINED[admission])
        return visit.page("pages/join.html", 422, problem=problem, typed=typed, here="/join")
    done = Done.JOINED if admission is Admission.JOINED else Done.RECOVERED
    return visit.redirect("/me?joined", notice=Notice(done))


@router.get("/me/devices")
async def devices(request: Request) -> Response:
    return await _devices_page(await Visit.with_preferences(request))


async def _devices_page(visit: Visit, problem: str = "") -> Response:
    access = await to_thread(visit.site.devices.access, visit.browser)
    context = {"access": access, "nonce": secrets.token_hex(16), "problem": problem, "here": "/me/devices"}
    return visit.page("pages/devices.html", 409 if problem else 200, **context)


@router.post("/me/recovery-key")
async def new_recovery_key(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    form = await visit.form()
    await visit.admit_if_new()
    nonce = form.get("nonce") or secrets.token_hex(16)
    replaces = _read_moment(form.get("replaces", ""))
    key = await to_thread(visit.site.devices.new_recovery_key, visit.browser, visit.token, nonce, replaces)
    if key is None:
        problem = visit.language.gettext(
            "Your recovery key has changed since you opened that page, so it was not replaced."
        )
        return await _devices_page(visit, problem)
    response = visit.redirect("/me/recovery-key")
    # The server keeps only the key's hash, so the browser holds it for as long as Back or a reload should show it.
    visit.leave_with_browser(response, "key", key, seconds=KEY_SHOWN_SECONDS)
    return response


@router.get("/me/recovery-key")
async def show_recovery_key(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    key = visit.left_with_browser("key")
    if not await to_thread(visit.site.devices.is_recovery_key, visit.browser, key):
        return visit.redirect("/me/devices")
    return visit.page("pages/recovery_key.html", key=key)


def _read_moment(text: str) -> int:
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 15 else 0


@router.post("/me/sign-out-others")
async def sign_out_others(request: Request) -> Response:
    visit = Visit(request)
    await visit.form()
    await to_thread(visit.site.devices.sign_out_others, visit.browser)
    return visit.redirect("/me/devices", notice=Notice(Done.SIGNED_OUT))


@router.post("/me/forget")
async def forget_browser(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    await visit.form()
    if not await to_thread(visit.site.devices.forget, visit.browser):
        problem = visit.language.gettext(
            "This browser is your only way to reach your games. Create a recovery key first."
        )
        return await _devices_page(visit, problem)
    visit.forget_browser()
    response = visit.redirect("/me", notice=Notice(Done.FORGOTTEN))
    visit.leave_with_browser(response, "key", "", seconds=0)
    return response

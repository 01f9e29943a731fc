"""A player's settings."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from ...play.preferences import Preferences
from ..addresses import local_path
from ..language import N_
from ..problems import Problem, excerpt
from ..visit import Visit

router = APIRouter()

_SWITCHES = [name for name, field in Preferences.model_fields.items() if field.annotation is bool]
_CHOICES = [name for name, field in Preferences.model_fields.items() if isinstance(field.default, str)]


@router.get("/settings")
async def settings(request: Request, back: str = "/") -> Response:
    visit = await Visit.with_preferences(request)
    return visit.page("pages/settings.html", back=local_path(back))


@router.post("/settings")
async def save_settings(request: Request) -> Response:
    """Changes the fields that are sent. Browsers leave out an unticked box, so `whole_form` says that all are here."""
    visit = Visit(request)
    form = await visit.form()
    await visit.count_if_new()
    changes: dict[str, object] = {name: form[name] for name in _CHOICES if name in form}
    if "whole_form" in form:
        changes |= {name: name in form for name in _SWITCHES}
        changes["four_colours"] = [game for game in visit.site.games if f"four_colours.{game}" in form]
    try:
        await to_thread(visit.site.preferences.change, visit.browser, changes)
    except ValidationError as error:
        fault = error.errors()[0]
        message = N_("“%(text)s” is not a choice for the setting %(name)s, so nothing was changed.")
        raise Problem(422, message, text=excerpt(str(fault["input"])), name=fault["loc"][0]) from error
    return visit.redirect(local_path(form.get("back", "/")))

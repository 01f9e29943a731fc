"""A player's settings."""

from asyncio import to_thread
from collections.abc import Iterable

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from ...play.player.preferences import Preferences
from ..addresses import local_path
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.quoting import excerpt

router = APIRouter()

_SWITCHES = [name for name, field in Preferences.model_fields.items() if field.annotation is bool]
_CHOICES = [name for name, field in Preferences.model_fields.items() if isinstance(field.default, str)]


@router.get("/settings")
async def settings(request: Request, back: str = "/") -> Response:
    visit = await Visit.with_preferences(request)
    return visit.page("pages/settings.html", back=local_path(back))


@router.post("/settings")
async def save_settings(request: Request) -> Response:
    visit = Visit(request)
    form = await visit.form()
    await visit.count_if_new()
    changes = _read_changes(form, visit.site.games)
    try:
        await to_thread(visit.site.preferences.change, visit.browser, changes)
    except ValidationError as error:
        fault = error.errors()[0]
        message = N_("“%(text)s” is not a choice for the setting %(name)s, so nothing was changed.")
        raise RequestError(422, message, text=excerpt(str(fault["input"])), name=fault["loc"][0]) from error
    return visit.redirect(local_path(form.get("back", "/")))


def _read_changes(form: dict[str, str], game_ids: Iterable[str]) -> dict[str, object]:
    """The fields that were sent. Browsers leave out an unticked box, so `whole_form` says that all are here."""
    changes: dict[str, object] = {name: form[name] for name in _CHOICES if name in form}
    if "whole_form" in form:
        changes |= {name: name in form for name in _SWITCHES}
        changes["four_colours"] = [game_id for game_id in game_ids if f"four_colours.{game_id}" in form]
    return changes

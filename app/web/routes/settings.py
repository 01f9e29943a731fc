"""A player's settings."""

from asyncio import to_thread
from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from ...play.player.preferences import Changes, Preferences
from ...rules import Game, Position, deal
from ..addresses import local_path
from ..board.layouts import has_stock, is_castle
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.notices import Done, Notice
from ..text.quoting import excerpt

router = APIRouter()

_SWITCHES = [name for name, field in Preferences.model_fields.items() if field.annotation is bool]
_CHOICES = [name for name, field in Preferences.model_fields.items() if isinstance(field.default, str)]


@router.get("/settings")
async def settings(request: Request, back: str = "/") -> Response:
    visit = await Visit.with_preferences(request)
    return visit.page("pages/settings.html", back=local_path(back), shown=_as_form(visit.preferences))


@router.get("/settings/looks")
async def looks(request: Request, back: str = "/") -> Response:
    visit = await Visit.with_preferences(request)
    games = visit.site.games.values()
    return visit.page(
        "pages/looks.html",
        back=local_path(back),
        shown=_as_form(visit.preferences),
        castle=_first_opening(filter(is_castle, games)),
        with_stock=_first_opening(filter(has_stock, games)),
    )


def _first_opening(games: Iterable[Game]) -> Position | None:
    """A table to picture a choice of layout with, unless this server has no game that it bears on."""
    return next((deal(game, 1) for game in games), None)


@router.post("/settings")
async def save_settings(request: Request) -> Response:
    visit = Visit(request)
    form = await visit.form()
    await visit.admit_if_new()
    changes = _read_changes(form, visit.site.games)
    try:
        await to_thread(visit.site.preferences.change, visit.browser, changes)
    except ValidationError as error:
        fault = error.errors()[0]
        message = N_("“%(text)s” is not a valid choice for the setting %(name)s, so nothing was changed.")
        raise RequestError(422, message, text=excerpt(str(fault["input"])), name=fault["loc"][0]) from error
    notice = Notice(Done.SAVED) if "whole_form" in form else None
    return visit.redirect(local_path(form.get("back", "/")), notice=notice)


def _as_form(preferences: Preferences) -> str:
    """What the form would send if nothing in it were changed."""
    fields = {name: getattr(preferences, name) for name in _CHOICES}
    fields |= {name: "on" for name in _SWITCHES if getattr(preferences, name)}
    fields |= {f"four_colours.{game_id}": "on" for game_id in preferences.four_colours}
    return urlencode(fields)


def _read_changes(form: dict[str, str], game_ids: Iterable[str]) -> Changes:
    """The fields that were sent. Browsers leave out an unticked box, so `whole_form` says that all are here.

    `shown` tells how the form stood at first. Fields that still stand so may since have been changed on another page.
    """
    shown = dict(parse_qsl(form["shown"], keep_blank_values=True)) if "shown" in form else None

    def is_switched(name: str) -> bool:
        return "whole_form" in form and (shown is None or (name in form) != (name in shown))

    fields: dict[str, object] = {
        name: form[name] for name in _CHOICES if name in form and form[name] != (shown or {}).get(name)
    }
    fields |= {name: name in form for name in _SWITCHES if is_switched(name)}
    switches = {game_id: f"four_colours.{game_id}" for game_id in game_ids}
    return Changes(fields, {game_id: name in form for game_id, name in switches.items() if is_switched(name)})

"""One module of small handlers for each part of the site. `docs/interface.md` lists every route."""

from fastapi import APIRouter

from ...config import Settings
from . import (
    actions,
    circle_forms,
    circles,
    daily,
    data,
    devices,
    lessons,
    open_deal,
    past_games,
    previews,
    replays,
    results,
    review,
    rules,
    service,
    settings,
    start,
    statistics,
    table,
)

# Routes are tried in order, so the busiest come first.
_MODULES = (
    actions,
    table,
    service,
    start,
    daily,
    results,
    previews,
    open_deal,
    review,
    rules,
    lessons,
    settings,
    statistics,
    past_games,
    replays,
    devices,
    data,
)
_CIRCLE_MODULES = (circles, circle_forms)


def routers_for(settings: Settings) -> list[APIRouter]:
    modules = (*_MODULES, *_CIRCLE_MODULES) if settings.circles else _MODULES
    return [module.router for module in modules]

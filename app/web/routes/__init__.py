"""One module of small handlers for each part of the site. `docs/interface.md` lists every route."""

from fastapi import APIRouter

from ...config import Settings
from . import (
    boards,
    checks,
    circle_forms,
    circles,
    daily,
    data,
    devices,
    lessons,
    open_deal,
    past_games,
    positions,
    previews,
    puzzles,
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

# Routes are tried in order, so the busiest come first. Those in `actions.py` come before all of these.
_MODULES = (
    table,
    service,
    start,
    circles,
    daily,
    results,
    previews,
    open_deal,
    review,
    rules,
    lessons,
    puzzles,
    boards,
    positions,
    settings,
    statistics,
    past_games,
    replays,
    devices,
    data,
    circle_forms,
    checks,
)
_CIRCLE_MODULES = (circles, circle_forms)


def routers_for(settings: Settings) -> list[APIRouter]:
    return [module.router for module in _MODULES if settings.circles or module not in _CIRCLE_MODULES]

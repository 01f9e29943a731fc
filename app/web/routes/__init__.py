"""One module of small handlers for each part of the site. `docs/interface.md` lists every route."""

from . import (
    actions,
    data,
    devices,
    lessons,
    open_deal,
    past_games,
    replays,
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

ROUTERS = [module.router for module in _MODULES]

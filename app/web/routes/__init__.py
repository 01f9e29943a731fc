"""One module of small handlers for each part of the site. `docs/interface.md` lists every route."""

from . import actions, data, devices, logbook, replays, review, rules, service, settings, start, table

# Routes are tried in order, so the busiest come first.
_MODULES = (actions, table, service, start, review, rules, settings, logbook, replays, devices, data)

ROUTERS = [module.router for module in _MODULES]

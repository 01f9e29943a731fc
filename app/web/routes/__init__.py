"""One module of small routes for each part of the site."""

from . import actions, data, devices, record, replays, review, rules, service, settings, start, table

# Routes are tried in order, so the busiest come first.
ROUTERS = [
    part.router for part in (actions, table, service, start, review, rules, settings, record, replays, devices, data)
]

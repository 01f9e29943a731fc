"""One module of small routes for each part of the site."""

from . import actions, review, rules, service, settings, start, table

# Routes are tried in order, so the busiest come first.
ROUTERS = [part.router for part in (actions, table, service, start, review, rules, settings)]

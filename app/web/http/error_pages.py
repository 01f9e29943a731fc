"""Turning every exception into a page that names its cause."""

import asyncio
import logging
from contextlib import suppress

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ...play.circles.faults import CircleError
from ...play.search_pool import Busy
from ...rules import Game
from ...store import StoreUnavailable
from ...store.errors import UnstorableText
from ..game_search import games_matching
from ..text.circle_faults import as_request_error
from ..text.language import N_
from .errors import Overloaded, RequestError, UnknownGame
from .visit import Visit

log = logging.getLogger("kabal")

MOST_GAMES_OFFERED = 4
SECONDS_FOR_PREFERENCES = 0.5

_UNREADABLE = N_("The request could not be read.")
_MESSAGES_BY_STATUS = {
    404: N_("There is no page at this address."),
    405: N_("This page cannot be opened that way."),
}


def add_error_pages(app: FastAPI) -> None:
    expected = (RequestError, CircleError, Busy, HTTPException, StoreUnavailable, UnstorableText, ClientDisconnect)
    for kind in (*expected, Exception):
        app.add_exception_handler(kind, _handle)


def error_page(visit: Visit, error: RequestError) -> Response:
    message = visit.language.gettext(error.message, **error.values)
    response = visit.page(
        "pages/error.html",
        error.status,
        message=message,
        code=error.status,
        is_about_circle=visit.site.settings.circles and visit.request.scope["path"].startswith("/circles/"),
        can_try_again=error.status in (429, 503) and visit.request.method == "GET",
        asked=visit.request.query_params,
        games_meant=_games_meant(visit, error),
    )
    return with_retry_advice(visit, response, error)


def with_retry_advice(visit: Visit, response: Response, error: RequestError) -> Response:
    if error.status in (429, 503):
        response.headers["Retry-After"] = str(error.values.get("seconds", 1))
    if isinstance(error, Overloaded):
        visit.request.scope["refused_for"] = error.reason
    return response


def _games_meant(visit: Visit, error: RequestError) -> list[Game]:
    """An address may have a game's name where its id should be, as in `/play/idioten`."""
    if not isinstance(error, UnknownGame):
        return []
    games = games_matching(visit.site.games.values(), str(error.values["text"]))
    return games if len(games) <= MOST_GAMES_OFFERED else []


async def _handle(request: Request, exception: Exception) -> Response:
    visit = Visit(request)
    # The database may be the cause, so the page does not wait long for the player's language.
    with suppress(Exception):
        visit = await asyncio.wait_for(Visit.with_preferences(request), SECONDS_FOR_PREFERENCES)
    response = error_page(visit, _as_request_error(exception))
    if isinstance(exception, HTTPException):
        response.headers.update(exception.headers or {})
    return response


def _as_request_error(exception: Exception) -> RequestError:
    match exception:
        case RequestError():
            return exception
        case CircleError():
            return as_request_error(exception)
        case Busy():
            return Overloaded(503, "queue", N_("The solver is busy. Try again in a moment."))
        case StoreUnavailable():
            log.warning("The database did not answer: %s", exception)
            message = N_("Your games are unavailable right now, but nothing is lost. Try again shortly.")
            return Overloaded(503, "database", message)
        case UnstorableText():
            message = N_("This server’s database cannot store one of those characters. Go back and write it without.")
            return RequestError(422, message)
        case HTTPException(status_code=status):
            return RequestError(status, _MESSAGES_BY_STATUS.get(status, _UNREADABLE))
        case ClientDisconnect():
            return RequestError(400, _UNREADABLE)
        case _:
            return RequestError(500, N_("Something went wrong on the server. Your games are safe."))

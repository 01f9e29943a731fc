"""Every failure as a page that names its cause."""

import logging

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..play.pool import Busy
from ..store import StoreUnavailable
from .language import N_
from .problems import Problem
from .visit import Visit

log = logging.getLogger("kabal")

_HTTP_MESSAGES = {
    404: N_("There is no page at this address."),
    405: N_("This address cannot be opened that way."),
}


def handle_errors(app: FastAPI) -> None:
    for kind in (Problem, Busy, HTTPException, StoreUnavailable, ClientDisconnect, Exception):
        app.add_exception_handler(kind, _error_page)


async def _error_page(request: Request, error: Exception) -> Response:
    problem = _as_problem(error)
    visit = (
        await Visit.with_preferences(request) if isinstance(error, Problem | Busy | HTTPException) else Visit(request)
    )
    response = _page(visit, problem)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def refusal_page(request: Request, problem: Problem) -> Response:
    """For a request that must cost as little as possible, so the database is not asked for the player's language."""
    return _page(Visit(request), problem)


def _page(visit: Visit, problem: Problem) -> Response:
    message = visit.language.gettext(problem.message, **problem.values)
    response = visit.page(
        "pages/error.html", problem.status, message=message, code=problem.status, asked=visit.request.query_params
    )
    if problem.status in (429, 503):
        response.headers["Retry-After"] = str(problem.values.get("seconds", 1))
    return response


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, Busy):
        return Problem(503, N_("The solver is busy. Try again in a moment."))
    if isinstance(error, StoreUnavailable):
        log.warning("The database did not answer: %s", error)
        return Problem(503, N_("The games cannot be reached just now. Nothing is lost: try again in a moment."))
    if isinstance(error, HTTPException | ClientDisconnect):
        status = error.status_code if isinstance(error, HTTPException) else 400
        return Problem(status, _HTTP_MESSAGES.get(status, N_("The request could not be read.")))
    return Problem(500, N_("Something went wrong on the server. Your games are as you left them."))

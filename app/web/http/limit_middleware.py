"""Counting each request against its sender's limits."""

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from ..site import Site
from .error_pages import error_page
from .errors import RequestError
from .visit import Visit


class LimitMiddleware:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        responder = self._app
        if scope["type"] == "http" and not scope["path"].startswith("/static/"):
            try:
                self._site.rate_limits.requests.take(scope["client"][0] if scope["client"] else "")
            except RequestError as error:
                responder = error_page(Visit(Request(scope)), error)
        await responder(scope, receive, send)

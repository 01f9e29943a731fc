"""Keeping a player inside another site's frame.

A frame on the same site gets the ordinary cookies. On another site browsers withhold those, but most will keep a
partitioned cookie, which is sent only inside that site's pages. Such cookies get names of their own, so that a frame
never replaces the player of a tab. The rest of Kabal sees them under their ordinary names.
"""

from fastapi import FastAPI
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..site import Site
from . import cookies

PREFIX = "framed_"


def add_frame_support(app: FastAPI, site: Site) -> None:
    if site.settings.frame_ancestors:
        app.add_middleware(FrameMiddleware, cookie_name=site.cookie_name)


class FrameMiddleware:
    def __init__(self, app: ASGIApp, cookie_name: str) -> None:
        self._app = app
        self._cookie_name = cookie_name

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not self._is_in_foreign_frame(Headers(scope=scope)):
            await self._app(scope, receive, send)
            return

        async def send_partitioned(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [_as_sent(name, value) for name, value in message["headers"]]
            await send(message)

        headers = [_as_received(name, value) for name, value in scope["headers"]]
        await self._app({**scope, "headers": headers}, receive, send_partitioned)

    def _is_in_foreign_frame(self, headers: Headers) -> bool:
        """Browsers send Sec-Fetch headers only where they also take a Secure cookie, so the scheme is not asked for."""
        cookie_header = headers.get("cookie", "")
        if cookies.players_token_in(cookie_header, self._cookie_name):
            return False
        destination = headers.get("sec-fetch-dest")
        if destination in ("iframe", "frame") and headers.get("sec-fetch-site") == "cross-site":
            return True
        # Once it has loaded, a frame's requests look like a tab's but for their cookie. A browser that knows no
        # partitions sends that cookie from a tab too, and there the page's own request tells them apart.
        has_framed_cookie = cookies.token_in(cookie_header, PREFIX + self._cookie_name) is not None
        return has_framed_cookie and destination != "document"


def _as_received(name: bytes, value: bytes) -> tuple[bytes, bytes]:
    if name != b"cookie":
        return name, value
    return name, b"; ".join(cookie.strip().removeprefix(PREFIX.encode()) for cookie in value.split(b";"))


def _as_sent(name: bytes, value: bytes) -> tuple[bytes, bytes]:
    if name != b"set-cookie":
        return name, value
    return name, cookies.partitioned(PREFIX + value.decode("latin-1")).encode("latin-1")

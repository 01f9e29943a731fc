"""One request: who sent it, and how to answer them."""

import gzip
import re
from asyncio import to_thread
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from fastapi import Request, Response

from ..play.preferences import DEFAULTS
from ..store import StoreUnavailable
from . import cookies
from .addresses import local_path
from .language import N_, Language, browser_language
from .problems import Problem
from .site import site_of
from .views import Views

LARGEST_FORM = 4096
_ROBOTS = re.compile(r"(?<!cu)bot\b|crawl|spider|slurp|preview|externalhit|whatsapp|embed|mastodon", re.IGNORECASE)


class Visit:
    def __init__(self, request: Request) -> None:
        self.request, self.site = request, site_of(request)
        self.headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in request.scope["headers"]}
        self.root = self.site.settings.root_path
        self.token = cookies.token_in(self.headers.get("cookie", "")) or cookies.new_token()
        self.browser = cookies.stored_form(self.token)
        self.preferences = DEFAULTS

    @classmethod
    async def with_preferences(cls, request: Request) -> Self:
        """Pages that need nothing else from the database still show while it is away, with default settings."""
        visit = cls(request)
        with suppress(StoreUnavailable):
            visit.preferences = await to_thread(visit.site.preferences.of, visit.browser)
        return visit

    @property
    def views(self) -> Views:
        wishes = self.headers.get("accept-language", "")[:200]
        return self.site.views[self.preferences.language or browser_language(wishes)]

    @property
    def language(self) -> Language:
        return self.views.language

    @property
    def wants_fragment(self) -> bool:
        return self.headers.get("hx-request") == "true"

    @property
    def is_robot(self) -> bool:
        """A crawler or a link preview, for which nothing is stored and no search is started."""
        return bool(self.request.scope.get("is_head") or _ROBOTS.search(self.headers.get("user-agent", "")))

    @property
    def address(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def origin(self) -> str:
        return f"{self.request.scope['scheme']}://{self.headers.get('host', 'localhost')}"

    async def form(self) -> dict[str, str]:
        """The fields of a form that was posted from this site."""
        self.refuse_other_sites()
        too_large = Problem(413, N_("The request is larger than the limit of %(limit)s bytes."), limit=LARGEST_FORM)
        body = b"".join([chunk async for chunk in self.body(LARGEST_FORM, too_large)])
        return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))

    async def body(self, limit: int, too_large: Exception) -> AsyncGenerator[bytes, None]:
        announced = self.headers.get("content-length", "0")
        if len(announced) > 12 or int(announced) > limit:
            raise too_large
        async for chunk in self.request.stream():
            limit -= len(chunk)
            if limit < 0:
                raise too_large
            yield chunk

    def count_search(self) -> None:
        self.site.limits.searches.take(self.address)

    async def count_if_new(self) -> None:
        """Called before anything that could store a new player."""
        if not await to_thread(self.site.preferences.has_player, self.browser):
            self.site.limits.newcomers.take(self.address)

    def forget_browser(self) -> None:
        self.token = cookies.new_token()
        self.browser = cookies.stored_form(self.token)

    def refuse_other_sites(self) -> None:
        if "sec-fetch-site" in self.headers:
            ours = self.headers["sec-fetch-site"] in ("same-origin", "none")
        else:
            ours = (
                "origin" not in self.headers or _host_of(self.headers["origin"]) == self.headers.get("host", "").lower()
            )
        if not ours:
            raise Problem(403, N_("This request came from another site, so nothing was done."))

    def page(self, template: str, status: int = 200, **context: object) -> Response:
        path, query = self.request.scope["path"], self.request.scope["query_string"].decode("latin-1")
        here = local_path(f"{path}?{query}".rstrip("?")) if status == 200 and self.request.method == "GET" else "/"
        shared = {"origin": self.origin, "preferences": self.preferences, "here": here}
        return self.html(self.views.render(template, **shared | context), status)

    def html(self, html: str, status: int = 200) -> Response:
        body = html.encode(errors="replace")
        headers = {"cache-control": "no-store", "vary": "Accept-Encoding, Accept-Language, HX-Request"}
        if "gzip" in self.headers.get("accept-encoding", ""):
            body = gzip.compress(body, compresslevel=2, mtime=0)
            headers["content-encoding"] = "gzip"
        # An error page gives no cookie: a post from another site arrives without the real one, and would replace it.
        if status in (200, 409, 422):
            headers["set-cookie"] = self._cookie()
        return Response(body, status, headers, "text/html")

    def redirect(self, path: str, status: int = 303) -> Response:
        headers = {"location": self.root + path, "cache-control": "no-store", "set-cookie": self._cookie()}
        return Response(status_code=status, headers=headers)

    def _cookie(self) -> str:
        return cookies.set_cookie_header(self.token, self.root, secure=self.request.scope["scheme"] == "https")


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc.lower() or None
    except ValueError:
        return None

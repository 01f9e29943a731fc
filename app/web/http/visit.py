"""The context of one request: who sent it, what they sent, and how to answer them."""

import re
from asyncio import to_thread
from collections.abc import AsyncGenerator
from contextlib import suppress
from datetime import date, tzinfo
from typing import Self
from urllib.parse import parse_qsl

import deflate
from fastapi import Request, Response

from ...play.fair_shares import Asker, current_asker
from ...play.player.preferences import DEFAULTS
from ...play.session.attempt import Attempt
from ...play.session.storage import Outcome, SessionKey
from ...play.wall_clock import today, zone_named
from ...promptness import promptly
from ...store import StoreUnavailable
from ..addresses import local_path, no_such_attempt, read_attempt_id, read_game, read_start
from ..rendering import Renderer
from ..site import site_of
from ..text import notices
from ..text.language import N_, Language, browser_language
from . import cookies
from .errors import RequestError
from .other_sites import refuse_other_sites
from .sender import Sender

LARGEST_FORM = 4096
_LONG_PAGE = 60_000
# Cubot is a make of phone.
_ROBOTS = re.compile(
    r"(?<!cu)bot\b|crawl|spider|slurp|preview|externalhit|whatsapp|embed|mastodon|cardyb|googleother|google-inspection",
    re.IGNORECASE,
)


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.site = site_of(request)
        self._sender = Sender.of(request.scope, self.site.cookie_name)
        self.headers = self._sender.headers
        self.token = self._sender.token
        self.browser = self._sender.browser
        self.root = self.site.settings.root_path
        # They are the defaults until the player's own have been loaded.
        self.preferences = DEFAULTS

    @classmethod
    async def with_preferences(cls, request: Request) -> Self:
        """Pages that need nothing else from the database still show while it is away, with default settings."""
        visit = cls(request)
        with suppress(StoreUnavailable):
            visit.preferences = await promptly(visit.site.preferences.of, visit.browser)
        return visit

    # Who sent it

    @property
    def renderer(self) -> Renderer:
        accepted = self.headers.get("accept-language", "")[:200]
        language_code = self.preferences.language or browser_language(accepted)
        return self.site.renderers[language_code]

    @property
    def language(self) -> Language:
        return self.renderer.language

    @property
    def zone(self) -> tzinfo:
        """It is UTC until the browser's scripts have told its own."""
        return zone_named(cookies.zone_in(self.headers.get("cookie", "")))

    @property
    def today(self) -> date:
        """The player's own date."""
        return today(self.zone)

    @property
    def wants_fragment(self) -> bool:
        return self.headers.get("hx-request") == "true"

    @property
    def is_head(self) -> bool:
        return bool(self.request.scope.get("is_head"))

    @property
    def is_robot(self) -> bool:
        """A crawler or a link preview, for which nothing is stored and no search is started."""
        return bool(self.is_head or _ROBOTS.search(self.headers.get("user-agent", "")))

    @property
    def is_person(self) -> bool:
        """Whether someone will read the answer, which is not so for a robot or for a browser that loads ahead."""
        purpose = " ".join(self.headers.get(name, "") for name in ("sec-purpose", "purpose", "x-moz", "x-purpose"))
        return not self.is_robot and "prefetch" not in purpose and "preview" not in purpose

    @property
    def asker(self) -> Asker:
        """Whose limits and share of the searches the request comes out of."""
        return current_asker.get()

    @property
    def origin(self) -> str:
        asked_for = f"{self.request.scope['scheme']}://{self.headers.get('host', 'localhost')}"
        return self.site.settings.public_url or asked_for

    def forget_browser(self) -> None:
        """Answer with a new cookie, which leads to no player."""
        self.token = cookies.new_token()
        self.browser = cookies.stored_form(self.token)

    async def admit_if_new(self) -> None:
        """Call this before anything that could store a new player. They count against the limit only if one is."""
        if not await promptly(self.site.players.player_id, self.browser):
            self.site.rate_limits.new_players.require(self.asker)
            self._sender.may_become_player = True

    # What they sent

    def session_key(self, game: str, deal: str) -> SessionKey:
        """This visitor's session of the game and deal that an address names."""
        chosen = read_game(self.site.games, game)
        return SessionKey(self.browser, chosen, read_start(chosen, deal), self.zone)

    async def load_attempt(self, game: str, deal: str, attempt_id: str) -> tuple[Outcome, Attempt]:
        """The table and the attempt that an address names. It also loads the player's preferences."""
        key = self.session_key(game, deal)
        loaded, attempt = await to_thread(self.site.sessions.load_with_attempt, key, read_attempt_id(attempt_id))
        if attempt is None:
            raise no_such_attempt()
        self.preferences = loaded.preferences
        return loaded, attempt

    async def form(self, limit: int = LARGEST_FORM, too_large: RequestError | None = None) -> dict[str, str]:
        """The fields of a form that was posted from this site."""
        body = await self.posted(limit, too_large)
        return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))

    async def posted(self, limit: int, too_large: RequestError | None = None) -> bytes:
        """The body of a request from this site."""
        self.refuse_other_sites()
        if too_large is None:
            too_large = RequestError(413, N_("The request is larger than the limit of %(limit)s bytes."), limit=limit)
        return b"".join([chunk async for chunk in self.body(limit, too_large)])

    async def body(self, limit: int, too_large: Exception) -> AsyncGenerator[bytes, None]:
        """The body in chunks. Raises `too_large` as soon as it is known to pass the limit."""
        announced = self.headers.get("content-length", "0")
        if len(announced) > 12 or int(announced) > limit:
            raise too_large
        received = 0
        async for chunk in self.request.stream():
            received += len(chunk)
            if received > limit:
                raise too_large
            yield chunk

    def refuse_other_sites(self) -> None:
        refuse_other_sites(self.headers, self.site.settings.public_url)

    # How to answer

    def page(self, template: str, status: int = 200, **context: object) -> Response:
        notice = self._notice() if status == 200 else None
        shared = {
            "origin": self.origin,
            "preferences": self.preferences,
            "here": self._path_to_return_to(status),
            "notice": notice,
            "notice_text": notice.text(self.language) if notice else "",
        }
        response = self.fragment(template, status, **shared | context)
        if notice:
            self.leave_with_browser(response, "notice", "", seconds=0)
        return response

    def fragment(self, template: str, status: int = 200, **context: object) -> Response:
        body = self.renderer.render(template, **context).encode(errors="replace")
        headers = {"cache-control": "no-store", "vary": "Accept-Encoding, Accept-Language, HX-Request"}
        if "gzip" in self.headers.get("accept-encoding", ""):
            # A board comes with every move, so it must be quick. A whole page counts towards a first visit, unless it
            # is a long one, which takes a record of games to fill.
            is_hurried = self.wants_fragment or len(body) > _LONG_PAGE
            body = bytes(deflate.gzip_compress(body, compresslevel=1 if is_hurried else 8))
            headers["content-encoding"] = "gzip"
        response = Response(body, status, headers, "text/html")
        # An error page gives no cookie: a post from another site arrives without the real one, and would replace it.
        if status in (200, 409, 422):
            self._give_token(response)
        return response

    def redirect(self, path: str, status: int = 303, notice: notices.Notice | None = None) -> Response:
        response = Response(status_code=status, headers={"location": self.root + path, "cache-control": "no-store"})
        self._give_token(response)
        if notice:
            self.leave_with_browser(response, "notice", notice.cookie_value(), notices.LIFE_SECONDS)
        return response

    def leave_with_browser(self, response: Response, name: str, value: str, seconds: int, path: str = "") -> None:
        """Set a cookie for a later page, such as the one that a redirect leads to. With 0 seconds it is taken away.

        With a `path`, the browser sends it only there and below.
        """
        self._set_cookie(response, f"{self.site.cookie_name}_{name}", value, seconds, path)

    def left_with_browser(self, name: str) -> str:
        return self.request.cookies.get(f"{self.site.cookie_name}_{name}", "")

    def _path_to_return_to(self, status: int) -> str:
        """Where the language switch leads back to: this page, if it can be asked for again."""
        if status != 200 or self.request.method != "GET":
            return "/"
        path = self.request.scope["path"]
        query = self.request.scope["query_string"].decode("latin-1")
        return local_path(f"{path}?{query}".rstrip("?"))

    def _notice(self) -> notices.Notice | None:
        value = self.left_with_browser("notice")
        return notices.read_notice(value) if value and self.is_person else None

    def _give_token(self, response: Response) -> None:
        if not self._sender.has_cookie:
            self._set_cookie(response, cookies.PLAIN_NAME, self.token)
        self._set_cookie(response, self.site.cookie_name, self.token)

    def _set_cookie(
        self, response: Response, name: str, value: str, seconds: int = cookies.LIFE_SECONDS, path: str = ""
    ) -> None:
        is_secure = self.request.scope["scheme"] == "https"
        header = cookies.set_cookie_header(name, value, self.root + path, is_secure, seconds)
        response.raw_headers.append((b"set-cookie", header.encode()))

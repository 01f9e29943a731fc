"""Finding out whom a request is from, and counting it against their limits."""

from contextlib import suppress

from cachetools import LRUCache
from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...play.fair_shares import Asker, current_asker
from ...precedence import note_request
from ...promptness import promptly
from ...store import StoreUnavailable
from ..site import Site
from .error_pages import error_page
from .errors import RequestError
from .rate_limits import network_of
from .sender import Sender
from .visit import Visit

PLAYERS_REMEMBERED = 10_000


class LimitMiddleware:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._limits = site.rate_limits
        # By browser. An entry that is out of date only decides whose share a request comes out of.
        self._players: LRUCache[str, str] = LRUCache(PLAYERS_REMEMBERED)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            await self._app(scope, receive, send)
            return

        note_request()
        sender = Sender.of(scope, self._site.cookie_name)
        player = self._players.get(sender.browser) or await self._look_up(sender)
        asker = Asker(network_of(scope["client"][0] if scope["client"] else ""), player)
        current_asker.set(asker)

        async def send_and_count_newcomer(message: Message) -> None:
            if sender.may_become_player and message["type"] == "http.response.start":
                await self._count_if_stored(sender, asker)
            await send(message)

        try:
            self._limits.count_request(asker, sender)
        except RequestError as error:
            # A flood must cost as little as possible, so the database is not asked for the player's language.
            await error_page(Visit(Request(scope)), error)(scope, receive, send)
            return
        async with self._limits.requests_of_player.of(player or sender.browser):
            await self._app(scope, receive, send_and_count_newcomer)

    async def _look_up(self, sender: Sender) -> str:
        """The id of the sender's stored player, or nothing."""
        if sender.has_cookie or sender.may_become_player:
            with suppress(StoreUnavailable):
                if player := await promptly(self._site.players.player_id, sender.browser):
                    self._players[sender.browser] = player
                    return player
        return ""

    async def _count_if_stored(self, sender: Sender, asker: Asker) -> None:
        if await self._look_up(sender):
            # Others may have used up the limit meanwhile, but this player is in.
            with suppress(RequestError):
                self._limits.new_players.take(asker)

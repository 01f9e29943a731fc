"""Limits on what one player, or one address, may ask of this process. `docs/limits.md` lists them."""

import asyncio
import ipaddress
import math
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import lru_cache
from typing import NamedTuple

from cachetools import LRUCache
from token_bucket import MemoryStorage

from ...config import Settings
from ...play.fair_shares import Asker
from ..text.language import N_
from .errors import Overloaded
from .sender import Sender
from .turns import Turns

MOST_BUCKETS = 20_000
# Everyone at an address together may use this many times the limit of one player, and its visitors so much of that.
PLAYERS_WORTH_AT_AN_ADDRESS = 10
PLAYERS_WORTH_OF_VISITORS = 5
NEWCOMERS_IN_TEN_MINUTES = 1000
# More of one player's requests wait their turn, so that no one takes all the threads.
REQUESTS_AT_ONCE = 16
IMPORTS_AT_AN_ADDRESS = 4
IMPORTS_IN_ALL = 8
SECONDS_TO_WAIT_FOR_AN_IMPORT = 120

LOOPBACK = "loopback"
_TOO_MANY_REQUESTS = N_("Too many requests. Try again in %(seconds)s s.")


@lru_cache(maxsize=1024)
def network_of(address: str) -> str:
    """What an address is counted under. One home has a whole IPv6 /64, so that counts as one."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return f"?{address[:64]}"
    if isinstance(parsed, ipaddress.IPv6Address) and parsed.ipv4_mapped:
        parsed = parsed.ipv4_mapped
    if parsed.is_loopback:
        return LOOPBACK
    return parsed.packed[:8].hex() if parsed.version == 6 else str(parsed)


class Part(NamedTuple):
    """Those who share a bucket, and how many times the limit they have between them."""

    key: Hashable
    size: int = 1


def whole_address(asker: Asker) -> list[Part]:
    return [Part(asker.address)]


def player_and_address(asker: Asker) -> list[Part]:
    """All the address's visitors count as one player."""
    return [Part(asker), Part(asker.address, PLAYERS_WORTH_AT_AN_ADDRESS)]


class RateLimit:
    """Token buckets, which allow `burst` at once and then `per_second`. A rate of 0 is no limit."""

    def __init__(
        self,
        name: str,
        message: str,
        *,
        per_second: float,
        burst: int,
        spare_loopback: bool,
        parts_of: Callable[[Asker], list[Part]] = whole_address,
    ) -> None:
        self._name = name
        self._message = message
        self._per_second = per_second
        self._burst = burst
        self._spare_loopback = spare_loopback
        self._parts_of = parts_of
        # A MemoryStorage never forgets a key, so each bucket gets its own, and the longest unused are dropped.
        self._buckets: LRUCache[Hashable, MemoryStorage] = LRUCache(MOST_BUCKETS)

    def require(self, asker: Asker, parts: list[Part] | None = None) -> list[MemoryStorage]:
        """The asker's buckets. Raises a 429 error if any of them is empty."""
        if not self._per_second or (self._spare_loopback and asker.address == LOOPBACK):
            return []
        return [self._bucket_with_a_token(*part) for part in parts or self._parts_of(asker)]

    def take(self, asker: Asker, parts: list[Part] | None = None) -> None:
        """Like `require`, and it counts one use. `parts` take the place of the usual ones."""
        for bucket in self.require(asker, parts):
            bucket.consume(self._name, 1)

    def _bucket_with_a_token(self, key: Hashable, size: int) -> MemoryStorage:
        bucket = self._buckets.get(key)
        if bucket is None:
            bucket = self._buckets[key] = MemoryStorage()
        per_second = self._per_second * size
        bucket.replenish(self._name, per_second, self._burst * size)
        missing = 1 - bucket.get_token_count(self._name)
        if missing > 0:
            raise Overloaded(429, self._name, self._message, seconds=math.ceil(missing / per_second))
        return bucket


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        # A rate limit of 0 turns every one of them off.
        enabled = settings.rate_limit > 0
        # Scripts on the server's own machine are left alone, unless the host has chosen a limit.
        spare_loopback = "rate_limit" not in settings.model_fields_set
        self._requests = RateLimit(
            "requests",
            _TOO_MANY_REQUESTS,
            per_second=settings.rate_limit,
            # The cap keeps an absurd setting from overflowing.
            burst=max(1, int(3 * min(settings.rate_limit, 1e9))),
            spare_loopback=spare_loopback,
            parts_of=player_and_address,
        )
        self.new_players = RateLimit(
            "new_players",
            N_("Too many new players from your network. Try again in %(seconds)s s."),
            per_second=NEWCOMERS_IN_TEN_MINUTES / 600 if enabled else 0,
            burst=NEWCOMERS_IN_TEN_MINUTES,
            spare_loopback=spare_loopback,
        )
        self.previews = RateLimit(
            "previews",
            _TOO_MANY_REQUESTS,
            per_second=1 if enabled else 0,
            burst=60,
            spare_loopback=spare_loopback,
        )
        self.wrong_codes = RateLimit(
            "wrong_codes",
            N_("Too many codes tried. Try again in %(seconds)s s."),
            per_second=1 / 60 if enabled else 0,
            burst=10,
            spare_loopback=False,
            parts_of=player_and_address,
        )
        self.requests_of_player = Turns(REQUESTS_AT_ONCE)
        self._imports = (Turns(1), Turns(IMPORTS_AT_AN_ADDRESS), Turns(IMPORTS_IN_ALL))

    def count_request(self, asker: Asker, sender: Sender) -> None:
        """A class that opens the site together has no stored players yet, so a visitor's browser is counted too."""
        if asker.player:
            self._requests.take(asker)
            return
        parts = [Part(sender.browser), Part(asker, PLAYERS_WORTH_OF_VISITORS)]
        if not sender.has_cookie:
            parts.append(Part((asker.address, "no cookie")))
        self._requests.take(asker, [*parts, Part(asker.address, PLAYERS_WORTH_AT_AN_ADDRESS)])

    @asynccontextmanager
    async def turn_to_import(self, address: str, browser: str) -> AsyncIterator[None]:
        """An import keeps a thread for as long as its file is arriving, so only a few run at a time."""
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(SECONDS_TO_WAIT_FOR_AN_IMPORT):
                    for turns, key in zip(self._imports, (browser, address, ""), strict=True):
                        await held.enter_async_context(turns.of(key))
            except TimeoutError as error:
                raise Overloaded(503, "imports", N_("Another import is running. Try again in a moment.")) from error
            yield

"""Limits on what one player, or one address, may ask of this process. `docs/hosting.md` lists them."""

import asyncio
import ipaddress
import math
from collections.abc import AsyncIterator, Hashable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import lru_cache

from cachetools import LRUCache
from token_bucket import MemoryStorage

from ...config import Settings
from ...play.fair_shares import Asker
from ..text.language import N_
from .errors import Overloaded
from .turns import Turns

MOST_BUCKETS = 20_000
# All the players at an address together may use this many times the limit of one.
PLAYERS_WORTH_AT_AN_ADDRESS = 10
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


class RateLimit:
    """Token buckets, which allow `burst` at once and then `per_second`. A rate of 0 is no limit.

    There is one for each address. With `for_each_player`, that one is larger, and each stored player has their own
    besides, while the address's other visitors share one.
    """

    def __init__(
        self,
        name: str,
        message: str,
        *,
        per_second: float,
        burst: int,
        spare_loopback: bool,
        for_each_player: bool = False,
    ) -> None:
        self._name = name
        self._message = message
        self._per_second = per_second
        self._burst = burst
        self._spare_loopback = spare_loopback
        self._for_each_player = for_each_player
        # A MemoryStorage never forgets a key, so each bucket gets its own, and the longest unused are dropped.
        self._buckets: LRUCache[Hashable, MemoryStorage] = LRUCache(MOST_BUCKETS)

    def require(self, asker: Asker) -> None:
        """Raises a 429 error if the asker has no use left."""
        self._buckets_with_a_token(asker)

    def take(self, asker: Asker) -> None:
        """Like `require`, and it counts one use."""
        for bucket in self._buckets_with_a_token(asker):
            bucket.consume(self._name, 1)

    def _buckets_with_a_token(self, asker: Asker) -> list[MemoryStorage]:
        if not self._per_second or (self._spare_loopback and asker.address == LOOPBACK):
            return []
        if not self._for_each_player:
            return [self._bucket_with_a_token(asker.address, size=1)]
        own = self._bucket_with_a_token(asker, size=1)
        return [own, self._bucket_with_a_token(asker.address, size=PLAYERS_WORTH_AT_AN_ADDRESS)]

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
        self.requests = RateLimit(
            "requests",
            _TOO_MANY_REQUESTS,
            per_second=settings.rate_limit,
            # The cap keeps an absurd setting from overflowing.
            burst=max(1, int(3 * min(settings.rate_limit, 1e9))),
            spare_loopback=spare_loopback,
            for_each_player=True,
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
            for_each_player=True,
        )
        self.requests_of_player = Turns(REQUESTS_AT_ONCE)
        self._imports = (Turns(1), Turns(IMPORTS_AT_AN_ADDRESS), Turns(IMPORTS_IN_ALL))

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

"""Limits on what one address may ask of this process. `docs/hosting.md` lists them."""

import asyncio
import ipaddress
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import NamedTuple

from cachetools import LRUCache
from token_bucket import Limiter, MemoryStorage

from ...config import Settings
from ..text.language import N_
from .errors import RequestError

MOST_ADDRESSES = 20_000
SECONDS_TO_WAIT_FOR_AN_IMPORT = 120


class _Client(NamedTuple):
    # What the address is counted under. One home has a whole IPv6 /64, so that counts as one.
    network: str
    is_loopback: bool


@lru_cache(maxsize=1024)
def _client_at(address: str) -> _Client:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return _Client(address[:64] or "unknown", is_loopback=False)
    if isinstance(parsed, ipaddress.IPv6Address):
        if not parsed.ipv4_mapped:
            return _Client(parsed.packed[:8].hex(), parsed.is_loopback)
        parsed = parsed.ipv4_mapped
    return _Client(str(parsed), parsed.is_loopback)


class RateLimit:
    """A token bucket for each address: `burst` at once, and then `per_second`. A rate of 0 is no limit."""

    def __init__(self, *, per_second: float, burst: int, message: str, spare_loopback: bool) -> None:
        self._per_second = per_second
        self._burst = burst
        self._message = message
        self._spare_loopback = spare_loopback
        # A MemoryStorage never forgets a key, so each address gets its own, and the longest unused are dropped.
        self._buckets: LRUCache[str, MemoryStorage] = LRUCache(MOST_ADDRESSES)

    def take(self, address: str) -> None:
        """Count one use. Raises a 429 error if the address has none left."""
        network, is_loopback = _client_at(address)
        if not self._per_second or (is_loopback and self._spare_loopback):
            return
        bucket = self._buckets.get(network)
        if bucket is None:
            bucket = MemoryStorage()
            self._buckets[network] = bucket
        if not Limiter(self._per_second, self._burst, bucket).consume(network):
            missing = 1 - bucket.get_token_count(network)
            raise RequestError(429, self._message, seconds=math.ceil(missing / self._per_second))


class RateLimits:
    def __init__(self, settings: Settings) -> None:
        # A rate limit of 0 turns every one of them off.
        enabled = settings.rate_limit > 0
        # Scripts on the server's own machine are left alone, unless the host has chosen a limit.
        spare_loopback = "rate_limit" not in settings.model_fields_set
        self.requests = RateLimit(
            per_second=settings.rate_limit,
            # The cap keeps an absurd setting from overflowing.
            burst=max(1, int(3 * min(settings.rate_limit, 1e9))),
            message=N_("Too many requests. Try again in %(seconds)s s."),
            spare_loopback=spare_loopback,
        )
        self.searches = RateLimit(
            per_second=3 if enabled else 0,
            burst=120,
            message=N_("Too many requests for help. Try again in %(seconds)s s."),
            spare_loopback=spare_loopback,
        )
        self.new_players = RateLimit(
            per_second=1 / 10 if enabled else 0,
            burst=100,
            message=N_("Too many new players from your network. Try again in %(seconds)s s."),
            spare_loopback=spare_loopback,
        )
        self.previews = RateLimit(
            per_second=1 if enabled else 0,
            burst=60,
            message=N_("Too many requests. Try again in %(seconds)s s."),
            spare_loopback=spare_loopback,
        )
        self.device_codes = RateLimit(
            per_second=1 / 60 if enabled else 0,
            burst=10,
            message=N_("Too many codes tried. Try again in %(seconds)s s."),
            spare_loopback=False,
        )
        self._turn_to_import = asyncio.Lock()

    @asynccontextmanager
    async def one_import(self) -> AsyncIterator[None]:
        """An import keeps a core busy, so a process does one at a time, and the next waits for its turn."""
        try:
            async with asyncio.timeout(SECONDS_TO_WAIT_FOR_AN_IMPORT):
                await self._turn_to_import.acquire()
        except TimeoutError as error:
            raise RequestError(503, N_("Another import is running. Try again in a moment.")) from error
        try:
            yield
        finally:
            self._turn_to_import.release()

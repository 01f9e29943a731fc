"""Limits on what one address may ask of this process. `docs/hosting.md` lists them."""

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from ..config import Settings
from .language import N_
from .problems import Problem

MOST_ADDRESSES = 20_000


@lru_cache(maxsize=1024)
def _household(address: str) -> tuple[str, bool]:
    """What to count an address under, since one home has a whole IPv6 /64; and whether it is this machine."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address[:64], False
    if isinstance(parsed, ipaddress.IPv6Address):
        if not parsed.ipv4_mapped:
            return parsed.packed[:8].hex(), parsed.is_loopback
        parsed = parsed.ipv4_mapped
    return str(parsed), parsed.is_loopback


class Allowance:
    """`burst` at once, and then `per_second`. A rate of 0 is no limit."""

    def __init__(self, per_second: float, burst: float, message: str, spare_loopback: bool) -> None:
        self._per_second, self._burst, self._message, self._spare_loopback = per_second, burst, message, spare_loopback
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, address: str) -> None:
        household, is_loopback = _household(address)
        if not self._per_second or (is_loopback and self._spare_loopback):
            return
        now = time.monotonic()
        left, then = self._left.pop(household, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._left[household] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > MOST_ADDRESSES:
            self._left.popitem(last=False)
        if left < 1:
            raise Problem(429, self._message, seconds=math.ceil((1 - left) / self._per_second))


class Limits:
    def __init__(self, settings: Settings) -> None:
        rate, on = settings.rate_limit, bool(settings.rate_limit)
        # Scripts on the server's own machine are left alone, unless the host has chosen a limit.
        spare = "rate_limit" not in settings.model_fields_set
        self.requests = Allowance(rate, max(1, 3 * rate), N_("Too many requests. Try again in %(seconds)s s."), spare)
        self.searches = Allowance(
            3 * on, 120, N_("Too many questions to the solver. Try again in %(seconds)s s."), spare
        )
        self.newcomers = Allowance(
            on / 10, 100, N_("Too many new players from your address. Try again in %(seconds)s s."), spare
        )
        self.guesses = Allowance(on / 60, 10, N_("Too many codes have been tried. Try again in %(seconds)s s."), False)
        self._importing = False

    @contextmanager
    def one_import(self) -> Iterator[None]:
        """An import holds its whole file in memory, so a process does one at a time."""
        if self._importing:
            raise Problem(503, N_("Another import is running. Try again in a moment."))
        self._importing = True
        try:
            yield
        finally:
            self._importing = False

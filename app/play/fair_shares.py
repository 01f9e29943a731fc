"""Whom work is done for, and how much of it each has had."""

import time
from collections import Counter
from collections.abc import Iterable
from contextvars import ContextVar
from typing import NamedTuple

HALF_LIFE_SECONDS = 10
_NEGLIGIBLE_SECONDS = 0.001


class Asker(NamedTuple):
    address: str = ""
    # It is empty for a visitor with no stored player. Cookies cost nothing, so those of one address count as one.
    player: str = ""


NOBODY = Asker()
# The web layer sets this for each request. Threads and tasks that the request starts inherit it.
current_asker = ContextVar("current_asker", default=NOBODY)


class Shares:
    """What each asker has of something, such as seconds or places in a queue."""

    def __init__(self, askers: Iterable[Asker] = ()) -> None:
        self._by_asker: dict[Asker, float] = dict(Counter(askers))
        self._by_address = _sums_by_address(self._by_asker)

    def of(self, asker: Asker) -> tuple[float, float]:
        """The address's and then the asker's own, which is the order in which shares are compared."""
        return self._by_address.get(asker.address, 0), self._by_asker.get(asker, 0)

    def add(self, asker: Asker, amount: float) -> None:
        self._by_asker[asker] = self._by_asker.get(asker, 0) + amount
        self._by_address[asker.address] = self._by_address.get(asker.address, 0) + amount

    def scale(self, factor: float, negligible: float) -> None:
        """Whoever is left with a negligible amount is forgotten."""
        scaled = {asker: amount * factor for asker, amount in self._by_asker.items()}
        self._by_asker = {asker: amount for asker, amount in scaled.items() if amount > negligible}
        self._by_address = _sums_by_address(self._by_asker)


def _sums_by_address(amounts: dict[Asker, float]) -> dict[str, float]:
    sums: dict[str, float] = {}
    for asker, amount in amounts.items():
        sums[asker.address] = sums.get(asker.address, 0) + amount
    return sums


class RecentSeconds(Shares):
    """The time that each has had lately. It fades, so that a burst is soon forgiven."""

    def __init__(self) -> None:
        super().__init__()
        self._faded_at = time.monotonic()

    def fade(self) -> None:
        seconds = time.monotonic() - self._faded_at
        if seconds >= 1:
            self.scale(0.5 ** (seconds / HALF_LIFE_SECONDS), _NEGLIGIBLE_SECONDS)
            self._faded_at += seconds

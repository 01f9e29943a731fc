"""Letting only so many of one sender's requests in at a time."""

from asyncio import Semaphore
from weakref import WeakValueDictionary


class Turns:
    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        # A semaphore lasts for as long as some request holds it or waits for it.
        self._semaphores: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()

    def of(self, sender: str) -> Semaphore:
        """Enter it with `async with`."""
        return self._semaphores.setdefault(sender, Semaphore(self._at_once))

"""Long work in Python, such as decoding a replay or checking an import.

Python runs one thread at a time, so every busy thread slows every move. Such work therefore takes turns on two threads,
of which no player gets both. They have no lower priority, since one that was kept waiting would keep Python's lock.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable, Iterator
from concurrent.futures import Future
from typing import TypeVar

from .lane import Lane, Urgency

Result = TypeVar("Result")

THREADS = 2
MOST_WAITING = 256


class LongWork:
    def __init__(self) -> None:
        self.lane = Lane("work", THREADS, {Urgency.LONG: MOST_WAITING}, spares_a_thread=True)

    async def run(self, work: Callable[..., Result], *arguments: object, key: Hashable = None) -> Result:
        """`work(*arguments)`. Requests that give the same key share one run of it."""
        return await asyncio.wrap_future(self._submit(work, arguments, key))

    def run_from_thread(self, work: Callable[..., Result], *arguments: object) -> Result:
        return self._submit(work, arguments, key=None).result()

    async def each_of(self, chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
        """Each chunk is made in a turn of its own."""
        while chunk := await self.run(next, chunks, b""):
            yield chunk

    def _submit(self, work: Callable[..., Result], arguments: tuple[object, ...], key: Hashable) -> Future[Result]:
        return self.lane.submit(object() if key is None else key, lambda _: work(*arguments), Urgency.LONG)

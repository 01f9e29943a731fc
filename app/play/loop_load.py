"""How busy the event loop is, so that work which nobody needs now can wait for a quieter moment.

A low priority is not enough for such work. It still takes Python's lock now and then, and two virtual cores are often
one real one.
"""

import asyncio
import time

BUSY_SHARE = 0.6
SECONDS_MEASURED = 0.25


class LoopLoad:
    """Only the event loop may use it, since it reads its own thread's CPU time."""

    def __init__(self) -> None:
        self._measured_at = float("-inf")
        self._cpu_seconds = 0.0
        self._share = 0.0

    async def wait_for_room(self) -> None:
        while self._recent_share() > BUSY_SHARE:
            await asyncio.sleep(2 * SECONDS_MEASURED)

    def _recent_share(self) -> float:
        now = time.monotonic()
        if now - self._measured_at >= SECONDS_MEASURED:
            cpu_seconds = time.thread_time()
            self._share = (cpu_seconds - self._cpu_seconds) / (now - self._measured_at)
            self._measured_at = now
            self._cpu_seconds = cpu_seconds
        return self._share

"""The threads that searches run on."""

import asyncio
import logging
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from ..solver import Cancellation

Result = TypeVar("Result")
Work = Callable[[Cancellation], Result]

log = logging.getLogger("kabal")


class Busy(Exception):
    """Every thread is taken and the queue is full."""


class SearchPool:
    """A job is a search that a player waits for, and jobs run in turn.

    A chore is background work. One runs only while there is no job, and is cancelled when a job comes.
    """

    def __init__(self, threads: int, queue_length: int) -> None:
        # Whoever has background work sets this. It is asked whenever a thread is idle.
        self.next_chore: Callable[[], Work[None] | None] = lambda: None
        self._capacity = threads + queue_length
        self._changed = threading.Condition()
        self._jobs: dict[Hashable, Future[Any]] = {}
        self._waiting: deque[tuple[Hashable, Work[Any]]] = deque()
        self._chore: Cancellation | None = None
        # A signal cancels the searches at once, but the threads stay to answer those who wait, until `close`.
        self._closing = Cancellation()
        self._closed = False
        self._threads = [threading.Thread(target=self._serve, name="search", daemon=True) for _ in range(threads)]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def refuse_work(self) -> None:
        """End every search, and answer `Busy` from now on. It takes no lock, so a signal handler may call it."""
        self._closing.cancel()

    def close(self) -> None:
        self.refuse_work()
        with self._changed:
            self._closed = True
            self._interrupt()
        for thread in self._threads:
            thread.join()

    def wake(self) -> None:
        """There may be background work to do."""
        with self._changed:
            self._changed.notify_all()

    async def run(self, key: Hashable, work: Work[Result]) -> Result:
        """Requests with equal keys share one run of the work."""
        with self._changed:
            if key not in self._jobs:
                if len(self._jobs) >= self._capacity or self._closing.cancelled:
                    raise Busy
                self._jobs[key] = Future()
                # Marked as running, so that one caller going away cannot cancel it for the others.
                self._jobs[key].set_running_or_notify_cancel()
                self._waiting.append((key, work))
                self._interrupt()
            job: Future[Result] = self._jobs[key]
        return await asyncio.wrap_future(job)

    def _interrupt(self) -> None:
        if self._chore:
            self._chore.cancel()
        self._changed.notify_all()

    def _serve(self) -> None:
        if sys.platform == "linux":
            # There each thread has its own priority, so moves go before searches even on one core.
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)
        while task := self._next_task():
            task()

    def _next_task(self) -> Callable[[], None] | None:
        with self._changed:
            while not self._closed:
                if self._waiting:
                    key, work = self._waiting.popleft()
                    return partial(self._do_job, key, work)
                if not self._jobs and not self._chore and (chore := self.next_chore()):
                    self._chore = Cancellation()
                    return partial(self._do_chore, chore, self._chore)
                self._changed.wait()
        return None

    def _do_job(self, key: Hashable, work: Work[Any]) -> None:
        try:
            result = work(self._closing)
            if self._closing.cancelled:
                raise Busy
        except Exception as error:
            self._finish(key).set_exception(error)
        else:
            self._finish(key).set_result(result)

    def _finish(self, key: Hashable) -> Future[Any]:
        with self._changed:
            return self._jobs.pop(key)

    def _do_chore(self, chore: Work[None], cancellation: Cancellation) -> None:
        try:
            chore(cancellation)
        except Exception:
            log.exception("Background searches failed and are turned off")
            self.next_chore = lambda: None
        with self._changed:
            self._chore = None

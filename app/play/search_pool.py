"""The threads that searches run on."""

import asyncio
import logging
import os
import sys
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import Any, TypeVar

from ..solver import Cancellation

Result = TypeVar("Result")
Work = Callable[[Cancellation], Result]
ChoreSource = Callable[[], Work[None] | None]

log = logging.getLogger("kabal")

# Quick and background jobs are short, so this many of each may wait for every long one that may.
SHORT_JOBS_PER_LONG = 32
# After giving way this often a long job runs to its end, since a steady stream of hints would otherwise starve it.
MOST_INTERRUPTIONS = 3


class Busy(Exception):
    """Every thread is taken and the queue is full."""


class Urgency(IntEnum):
    """The most urgent comes first."""

    # A player waits for it, and it takes a few tenths of a second at most.
    QUICK = 0
    # A player waits for it, and it may take seconds.
    LONG = 1
    # A slice of work that fills in later, such as a review or a grade.
    BACKGROUND = 2


@dataclass(eq=False)
class _Job:
    key: Hashable
    work: Work[Any]
    urgency: Urgency
    answer: Future[Any] = field(default_factory=Future)
    # It is None while the job waits.
    running: Cancellation | None = None
    interruptions: int = 0

    def gives_way_to(self, urgency: Urgency) -> bool:
        has_given_way_enough = self.urgency is Urgency.LONG and self.interruptions >= MOST_INTERRUPTIONS
        return self.urgency > urgency and not has_given_way_enough


class SearchPool:
    """Jobs run by urgency, and in turn within one urgency.

    A job that holds up a more urgent one is cancelled and later begun again, so its work must be safe to repeat.
    A chore is work that nobody has asked for. One runs only while there is no job, and is cancelled when a job comes.
    """

    def __init__(self, threads: int, queue_length: int) -> None:
        """`queue_length` is how many long jobs may wait."""
        # This is asked whenever a thread is idle.
        self.next_chore: ChoreSource = lambda: None
        self._queue_length = queue_length
        self._changed = threading.Condition()
        # Both the waiting and the running ones, in the order in which they came.
        self._jobs: dict[Hashable, _Job] = {}
        self._chore: Cancellation | None = None
        # A signal cancels the searches at once, but the threads stay to answer those who wait, until `close`.
        self._is_closing = False
        self._closed = False
        self._threads = [threading.Thread(target=self._serve, name="search", daemon=True) for _ in range(threads)]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def refuse_work(self) -> None:
        """End every search, and answer `Busy` from now on. It takes no lock, so a signal handler may call it."""
        self._is_closing = True
        for job in list(self._jobs.values()):
            if running := job.running:
                running.cancel()

    def close(self) -> None:
        self.refuse_work()
        with self._changed:
            self._closed = True
            self._stop_chore()
        for thread in self._threads:
            thread.join()

    def add_chores(self, source: ChoreSource) -> None:
        """Its chores come after those of the sources that were added before it."""
        earlier = self.next_chore
        self.next_chore = lambda: earlier() or source()

    def wake(self) -> None:
        """There may be chores to do."""
        with self._changed:
            self._changed.notify_all()

    async def run(self, key: Hashable, work: Work[Result], urgency: Urgency = Urgency.LONG) -> Result:
        """Requests with equal keys share one run of the work."""
        with self._changed:
            job = self._jobs.get(key) or self._add(_Job(key, work, urgency))
        answer: Future[Result] = job.answer
        return await asyncio.wrap_future(answer)

    def _add(self, job: _Job) -> _Job:
        may_wait = self._queue_length * (1 if job.urgency is Urgency.LONG else SHORT_JOBS_PER_LONG)
        capacity = len(self._threads) + may_wait
        if self._is_closing or sum(other.urgency is job.urgency for other in self._jobs.values()) >= capacity:
            raise Busy
        # Marked as running, so that one caller going away cannot cancel it for the others.
        job.answer.set_running_or_notify_cancel()
        self._jobs[job.key] = job
        self._make_way_for(job.urgency)
        self._stop_chore()
        return job

    def _make_way_for(self, urgency: Urgency) -> None:
        running = [job for job in self._jobs.values() if job.running and not job.running.cancelled]
        waiting = [job for job in self._jobs.values() if not job.running and job.urgency <= urgency]
        if len(running) + len(waiting) <= len(self._threads):
            return
        in_the_way = [job for job in running if job.gives_way_to(urgency)]
        least_urgent = max(in_the_way, key=lambda job: job.urgency, default=None)
        if least_urgent and least_urgent.running:
            least_urgent.interruptions += 1
            least_urgent.running.cancel()

    def _stop_chore(self) -> None:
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
                if waiting := [job for job in self._jobs.values() if not job.running]:
                    job = min(waiting, key=lambda job: job.urgency)
                    job.running = Cancellation()
                    return partial(self._do_job, job, job.running)
                if not self._jobs and not self._chore and (chore := self.next_chore()):
                    self._chore = Cancellation()
                    return partial(self._do_chore, chore, self._chore)
                self._changed.wait()
        return None

    def _do_job(self, job: _Job, cancellation: Cancellation) -> None:
        try:
            if self._is_closing:
                raise Busy
            deliver = partial(job.answer.set_result, job.work(cancellation))
        except Exception as error:
            deliver = partial(job.answer.set_exception, error)
        with self._changed:
            job.running = None
            if self._is_closing:
                deliver = partial(job.answer.set_exception, Busy())
            elif cancellation.cancelled:
                # It has given way, so what it found is cut short. It keeps its place in the queue.
                self._changed.notify_all()
                return
            del self._jobs[job.key]
        deliver()

    def _do_chore(self, chore: Work[None], cancellation: Cancellation) -> None:
        try:
            chore(cancellation)
        except Exception:
            log.exception("Background searches failed and are turned off")
            self.next_chore = lambda: None
        with self._changed:
            self._chore = None

"""A few threads, and a queue for them in which whoever has had the least time goes first."""

import asyncio
import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import Any, TypeVar

from ..precedence import giving_way
from ..solver import Cancellation
from .fair_shares import Asker, RecentSeconds, Shares, current_asker

Result = TypeVar("Result")
Work = Callable[[Cancellation], Result]
ChoreSource = Callable[[], Work[None] | None]

log = logging.getLogger("kabal")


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


def _lower_priority(niceness: int) -> None:
    """Only on Linux has each thread its own, so that moves go before searches even on one core."""
    if sys.platform == "linux" and niceness:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)


@dataclass(eq=False)
class _Job:
    key: Hashable
    work: Work[Any]
    urgency: Urgency
    # Its place in the queue counts against the first. Its time is split between them all.
    askers: list[Asker]
    answer: Future[Any] = field(default_factory=Future)
    # It is None while the job waits.
    running: Cancellation | None = None


class Lane:
    """Time is split evenly between addresses, and then between the players of each.

    A background job that holds up one with a better claim is cancelled and later begun again, so its work must be safe
    to repeat. A chore is work that nobody has asked for. One runs only while there is no job, and is cancelled when a
    job comes.
    """

    def __init__(
        self,
        name: str,
        threads: int,
        places: Mapping[Urgency, int],
        niceness: int = 0,
        spares_a_thread: bool = False,
    ) -> None:
        """`places` says how many jobs may wait. With `spares_a_thread`, no asker gets all the threads at once."""
        self.name = name
        # This is asked whenever a thread is idle.
        self.next_chore: ChoreSource = lambda: None
        # This is told how many jobs there are, and the seconds that were just spent on one, whenever either changes.
        self.on_change: Callable[[int, float], None] = lambda jobs, seconds: None
        self._places = places
        self._niceness = niceness
        self._threads_for_one = threads - 1 if spares_a_thread else threads
        self._seconds = RecentSeconds()
        self._changed = threading.Condition()
        # Both the waiting and the running ones, in the order in which they came.
        self._jobs: dict[Hashable, _Job] = {}
        self._chore: Cancellation | None = None
        # A signal cancels the work at once, but the threads stay to answer those who wait, until `close`.
        self._is_closing = False
        self._closed = False
        self._has_started = False
        self._threads = [threading.Thread(target=self._serve, name=name, daemon=True) for _ in range(threads)]

    def start(self) -> None:
        """The first job does this too, since a program may use the application without starting it as a server."""
        with self._changed:
            if not self._has_started:
                self._has_started = True
                for thread in self._threads:
                    thread.start()

    def refuse_work(self) -> None:
        """Cancel every job, and answer `Busy` from now on. It takes no lock, so a signal handler may call it."""
        self._is_closing = True
        for job in list(self._jobs.values()):
            if running := job.running:
                running.cancel()

    def close(self) -> None:
        self.refuse_work()
        with self._changed:
            self._closed = True
            self._stop_chore()
        for thread in self._threads if self._has_started else ():
            thread.join()

    def wake(self) -> None:
        """There may be chores to do."""
        with self._changed:
            self._changed.notify_all()

    async def run(self, key: Hashable, work: Work[Result], urgency: Urgency) -> Result:
        return await asyncio.wrap_future(self.submit(key, work, urgency))

    def submit(self, key: Hashable, work: Work[Result], urgency: Urgency) -> Future[Result]:
        """Queue work for the current asker. Requests with equal keys share one run of it."""
        asker = current_asker.get()
        with self._changed:
            job = self._jobs.get(key) or self._add(_Job(key, work, urgency, [asker]))
            if asker not in job.askers:
                job.askers.append(asker)
            self._make_way_for(job)
        return job.answer

    def _add(self, job: _Job) -> _Job:
        if self._is_closing:
            raise Busy
        self.start()
        rivals = [other for other in self._jobs.values() if other.urgency is job.urgency]
        if len(rivals) >= len(self._threads) + self._places[job.urgency]:
            self._take_place_from(rivals, job)
        # Marked as running, so that one caller going away cannot cancel it for the others.
        job.answer.set_running_or_notify_cancel()
        self._jobs[job.key] = job
        self.on_change(len(self._jobs), 0)
        self._stop_chore()
        return job

    def _take_place_from(self, rivals: list[_Job], job: _Job) -> None:
        """A full queue drops the newest job of whoever has the most in it. Raises `Busy` if that is this one."""
        held = Shares(each.askers[0] for each in [*rivals, job])
        waiting = [each for each in reversed(rivals) if not each.running]
        dropped = max([job, *waiting], key=lambda each: held.of(each.askers[0]))
        if dropped is job:
            raise Busy
        del self._jobs[dropped.key]
        dropped.answer.set_exception(Busy())

    def _claim(self, job: _Job) -> tuple[tuple[float, float], Urgency]:
        """The lowest is the best."""
        return min(map(self._seconds.of, job.askers)), job.urgency

    def _make_way_for(self, job: _Job) -> None:
        running = [each for each in self._jobs.values() if each.running and not each.running.cancelled]
        if job.running or len(running) < len(self._threads):
            return
        in_the_way = max((each for each in running if each.urgency is Urgency.BACKGROUND), key=self._claim, default=job)
        if in_the_way.running and self._claim(in_the_way) > self._claim(job):
            in_the_way.running.cancel()

    def _stop_chore(self) -> None:
        if self._chore:
            self._chore.cancel()
        self._changed.notify_all()

    def _serve(self) -> None:
        _lower_priority(self._niceness)
        with giving_way():
            while task := self._next_task():
                task()

    def _next_task(self) -> Callable[[], None] | None:
        with self._changed:
            while not self._closed or self._ready_jobs():
                self._seconds.fade()
                if ready := self._ready_jobs():
                    job = min(ready, key=self._claim)
                    job.running = Cancellation()
                    return partial(self._do_job, job, job.running)
                if not self._jobs and not self._chore and (chore := self.next_chore()):
                    self._chore = Cancellation()
                    return partial(self._do_chore, chore, self._chore)
                self._changed.wait()
        return None

    def _ready_jobs(self) -> list[_Job]:
        running_for = [job.askers[0] for job in self._jobs.values() if job.running]
        waiting = (job for job in self._jobs.values() if not job.running)
        return [job for job in waiting if running_for.count(job.askers[0]) < self._threads_for_one]

    def _do_job(self, job: _Job, cancellation: Cancellation) -> None:
        began = time.monotonic()
        try:
            if self._is_closing:
                raise Busy
            deliver = partial(job.answer.set_result, job.work(cancellation))
        except Exception as error:
            deliver = partial(job.answer.set_exception, error)
        seconds = time.monotonic() - began
        with self._changed:
            job.running = None
            self._changed.notify_all()
            if self._is_closing:
                deliver = partial(job.answer.set_exception, Busy())
            elif cancellation.cancelled:
                # It has given way, so what it found is cut short. It keeps its place, and the time is not counted.
                return
            del self._jobs[job.key]
            for asker in job.askers:
                self._seconds.add(asker, seconds / len(job.askers))
            self.on_change(len(self._jobs), seconds)
        deliver()

    def _do_chore(self, chore: Work[None], cancellation: Cancellation) -> None:
        try:
            chore(cancellation)
        except Exception:
            log.exception("Background searches failed and are turned off")
            self.next_chore = lambda: None
        with self._changed:
            self._chore = None

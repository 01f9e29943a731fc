"""The threads that searches, and other long work, run on."""

from collections.abc import Hashable

from .lane import Busy, ChoreSource, Lane, Result, Urgency, Work
from .long_work import LongWork

__all__ = ["Busy", "SearchPool", "Urgency", "Work"]

# Quick and background jobs are short, so this many of each may wait for every long one that may.
SHORT_JOBS_PER_LONG = 32


class SearchPool:
    """Quick searches have threads of their own, so they never wait for a slow one. Those get the time that is left."""

    def __init__(self, threads: int, queue_length: int) -> None:
        """`threads` is for each of the two kinds, and `queue_length` is how many long jobs may wait."""
        short_jobs = queue_length * SHORT_JOBS_PER_LONG
        self.quick = Lane("quick", threads, {Urgency.QUICK: short_jobs}, niceness=10)
        slow_places = {Urgency.LONG: queue_length, Urgency.BACKGROUND: short_jobs}
        # At the very lowest priority, a busy machine could leave a thread waiting while it holds Python's lock.
        self.slow = Lane("slow", threads, slow_places, niceness=15)
        self.work = LongWork()
        self.lanes = (self.quick, self.slow, self.work.lane)

    def start(self) -> None:
        for lane in self.lanes:
            lane.start()

    def refuse_work(self) -> None:
        """End every search, and answer `Busy` from now on. A signal handler may call it."""
        for lane in self.lanes:
            lane.refuse_work()

    def close(self) -> None:
        self.refuse_work()
        for lane in self.lanes:
            lane.close()

    async def run(self, key: Hashable, work: Work[Result], urgency: Urgency = Urgency.LONG) -> Result:
        """Requests with equal keys share one run of the work."""
        lane = self.quick if urgency is Urgency.QUICK else self.slow
        return await lane.run(key, work, urgency)

    def add_chores(self, source: ChoreSource) -> None:
        """Its chores come after those of the sources that were added before it."""
        earlier = self.slow.next_chore
        self.slow.next_chore = lambda: earlier() or source()

    def wake(self) -> None:
        """There may be chores to do."""
        self.slow.wake()

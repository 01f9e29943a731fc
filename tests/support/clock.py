"""A clock that a test sets, for the servers that run in its own process."""

import time
from datetime import datetime


class SetClock:
    """It stands in for the `time` module, and runs on from wherever it was set."""

    def __init__(self):
        self._ahead = 0

    def set(self, moment):
        """`moment` is written with its offset, as in 2026-03-29T01:30Z."""
        self._ahead = int(datetime.fromisoformat(moment).timestamp()) * 10**9 - time.time_ns()

    def time_ns(self):
        return time.time_ns() + self._ahead

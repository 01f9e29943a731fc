"""What became of every request."""

import math
from collections import Counter, defaultdict


class Tally:
    def __init__(self):
        self.statuses = defaultdict(Counter)
        self.errors = Counter()
        self._waits = defaultdict(list)
        self._successful_waits = defaultdict(list)

    def add(self, kind, answer, wait):
        self.statuses[kind][answer.status] += 1
        self._waits[kind].append(wait)
        if answer.is_good:
            self._successful_waits[kind].append(wait)
        else:
            self.errors[f"{kind} {answer.status}"] += 1

    def successes(self, kind):
        return len(self._successful_waits[kind])

    def percentile(self, kind, rank):
        """Of no requests it is NaN, which meets no target."""
        waits = sorted(self._waits[kind])
        return waits[math.ceil(len(waits) * rank / 100) - 1] if waits else math.nan

    def share_within(self, kinds, seconds):
        """A request that failed is not in time, however soon it was refused."""
        asked = sum(len(self._waits[kind]) for kind in kinds)
        in_time = sum(wait <= seconds for kind in kinds for wait in self._successful_waits[kind])
        return in_time / asked if asked else math.nan

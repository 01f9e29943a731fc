"""Counting time at the table."""

import time

from ..rules import History, Status
from .session import Session

# Without a browser's own count, a longer pause than this is taken as time away.
LONGEST_UNREPORTED_PAUSE = 60_000
# Moves made offline arrive in a burst, so a report may be longer than the gap since the last save.
LONGEST_REPORTED_PAUSE = 3_600_000


def now() -> int:
    return time.time_ns() // 1_000_000


def clocks_after(session: Session, history: History, spent: int | None, at: int) -> tuple[int, int]:
    """The clock, and the clock that a restart set aside, once the session has moved on to `history`."""
    if session.status is Status.WON or not session.revision:
        spent = 0
    elif spent is None:
        spent = min(at - session.played_at, LONGEST_UNREPORTED_PAUSE)
    clock = session.clock + max(0, min(spent, LONGEST_REPORTED_PAUSE))
    if history.restarted_from:
        return 0, clock
    if session.history.restarted_from == history.cursor and history.steps is session.history.steps:
        return clock + session.clock_before_restart, 0
    return clock, 0

"""Counting time at the table, in milliseconds."""

from ...rules import Status
from .attempt import Attempt
from .state import Session

# Without a browser's own count, a longer pause than this is taken as time away.
LONGEST_UNREPORTED_PAUSE = 60_000
# Moves made offline arrive in a burst, so a report may be longer than the gap since the last save.
LONGEST_REPORTED_PAUSE = 3_600_000


def time_since_last_action(session: Session, reported: int | None, now: int) -> int:
    """`reported` is the browser's own count, if it sent one."""
    # The clock starts with the first move, and stands still while the game is won.
    if not session.revision or session.status is Status.WON:
        return 0
    if reported is None:
        reported = min(now - session.attempt.played_at, LONGEST_UNREPORTED_PAUSE)
    return max(0, min(reported, LONGEST_REPORTED_PAUSE))


def clock_readings(attempt: Attempt) -> list[int]:
    """The clock after no steps, after one, and so on. Where that is not known, it is the most that it can have been."""
    readings = []
    reading = attempt.clock
    for known in reversed(attempt.times.readings):
        reading = reading if known is None else known
        readings.append(reading)
    return [0, *reversed(readings)]

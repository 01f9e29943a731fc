"""Counting time at the table, in milliseconds."""

from typing import NamedTuple

from ...rules import History, Status
from .state import Session

# Without a browser's own count, a longer pause than this is taken as time away.
LONGEST_UNREPORTED_PAUSE = 60_000
# Moves made offline arrive in a burst, so a report may be longer than the gap since the last save.
LONGEST_REPORTED_PAUSE = 3_600_000


class Clocks(NamedTuple):
    running: int
    # What a restart set aside, for an undo to bring back.
    before_restart: int = 0


def clocks_after(session: Session, history: History, spent: int | None, at: int) -> Clocks:
    """The clocks once the session has moved on to `history`. `spent` is the browser's own count, if it sent one."""
    clock = session.clock + _time_to_add(session, spent, at)
    if history.restarted_from:
        return Clocks(running=0, before_restart=clock)
    same_steps = history.steps is session.history.steps
    if same_steps and history.cursor == session.history.restarted_from:
        # The restart was undone.
        return Clocks(running=clock + session.clock_before_restart)
    return Clocks(running=clock)


def _time_to_add(session: Session, spent: int | None, at: int) -> int:
    # The clock starts with the first move, and stands still while the game is won.
    if not session.revision or session.status is Status.WON:
        return 0
    if spent is None:
        spent = min(at - session.played_at, LONGEST_UNREPORTED_PAUSE)
    return max(0, min(spent, LONGEST_REPORTED_PAUSE))

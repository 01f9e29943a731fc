"""Letting requests go before long work in Python.

Python runs one thread at a time, and a move gives up its turn a dozen times, at each call to the database or the
network. A busy thread would take every one of those turns. So long work sleeps for a moment whenever a request comes.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# A move is answered within this time, and so is the check that may follow it. The more requests there are, the more
# of a core is thus left free for them.
SECONDS_OF_GIVING_WAY = 0.015
# After it, long work gets this much, so that it ends even on a server that is never without a request.
SECONDS_OF_GOING_ON = 0.001
LONGEST_WAIT_FOR_A_HOLDER = 0.05


class _Thread(threading.local):
    # For a thread that does not give way, it never comes.
    next_look = float("inf")


_thread = _Thread()
_quiet_until = 0.0
_holders: set[object] = set()


def note_request() -> None:
    global _quiet_until
    _quiet_until = time.monotonic() + SECONDS_OF_GIVING_WAY


@contextmanager
def giving_way() -> Iterator[None]:
    """Inside this, the present thread does long work."""
    before = _thread.next_look
    _thread.next_look = 0.0
    try:
        yield
    finally:
        _thread.next_look = before


@contextmanager
def holding_up_moves() -> Iterator[None]:
    """Long work also gives way to a thread that moves may be waiting for, such as the one with the write lock."""
    holder = object()
    _holders.add(holder)
    try:
        yield
    finally:
        _holders.discard(holder)


def give_way() -> None:
    """Call this at each turn of a long loop. Outside `giving_way` it does nothing."""
    now = time.monotonic()
    if now < _thread.next_look or (now >= _quiet_until and not _holders):
        return
    time.sleep(max(0, _quiet_until - now))
    while _holders and time.monotonic() < now + LONGEST_WAIT_FOR_A_HOLDER:
        time.sleep(SECONDS_OF_GOING_ON)
    _thread.next_look = time.monotonic() + SECONDS_OF_GOING_ON

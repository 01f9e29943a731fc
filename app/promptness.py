"""Doing work on the event loop when it turns out to be short, and on a thread when it does not.

Handing work to a thread and back costs a quarter of a move. So short work is tried in place, and whatever would wait
or run long calls `leave_event_loop` first, which has the work begun again on a thread.
"""

from asyncio import to_thread
from collections.abc import Callable
from contextvars import ContextVar
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_is_on_event_loop = ContextVar("is_on_event_loop", default=False)


class _NotShort(BaseException):
    """It is no `Exception`, so that no handler on its way takes it for a failure."""


def is_on_event_loop() -> bool:
    return _is_on_event_loop.get()


def leave_event_loop() -> None:
    """Call this before waiting or long work. On a thread it does nothing."""
    if _is_on_event_loop.get():
        raise _NotShort


async def promptly(work: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
    """The work may be begun twice, so it must not call `leave_event_loop` once it has stored something."""
    token = _is_on_event_loop.set(True)
    try:
        return work(*arguments, **named)
    except _NotShort:
        pass
    finally:
        _is_on_event_loop.reset(token)
    return await to_thread(work, *arguments, **named)

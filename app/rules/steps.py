"""A game's steps as one text, and the count of their moves, at a cost that hardly grows with the game.

Joining 20,000 steps takes longer than a move does. Those of a long game therefore remember their text, and what is
asked of them is worked out from the nearer end.
"""

import threading
from functools import cached_property

from cachetools import LRUCache

from .notation import JOINER

Steps = tuple[str, ...]

LONG_TEXT = 4000


class _LongSteps(tuple[str, ...]):
    text: str

    @cached_property
    def joined_moves(self) -> int:
        return self.text.count(JOINER)


# Reading a long game again gives the very same steps, whose landmarks then need no comparing.
_recent: LRUCache[str, _LongSteps] = LRUCache(8)
_lock = threading.Lock()


def read_steps(text: str) -> Steps:
    """The reverse of `steps_text`."""
    if len(text) <= LONG_TEXT:
        return tuple(text.split())
    with _lock:
        known = _recent.get(text)
    if known:
        return known
    words = text.split()
    return _remembered(words, " ".join(words))


def steps_text(steps: Steps, cursor: int | None = None) -> str:
    """The steps before the cursor, or all of them, with a space between each two."""
    if cursor is None:
        cursor = len(steps)
    if not isinstance(steps, _LongSteps) or cursor < len(steps) / 2:
        return " ".join(steps[:cursor])
    left_out = sum(len(step) + 1 for step in steps[cursor:])
    return steps.text[: len(steps.text) - left_out]


def count_moves(steps: Steps, cursor: int) -> int:
    """The moves in the steps before the cursor."""
    if not isinstance(steps, _LongSteps) or cursor < len(steps) / 2:
        return cursor + "".join(steps[:cursor]).count(JOINER)
    return cursor + steps.joined_moves - "".join(steps[cursor:]).count(JOINER)


def with_step(steps: Steps, cursor: int, step: str) -> Steps:
    """The steps before the cursor, and then this one."""
    if not isinstance(steps, _LongSteps) or not cursor:
        return (*steps[:cursor], step)
    longer = list(steps)
    longer[cursor:] = [step]
    return _remembered(longer, f"{steps_text(steps, cursor)} {step}")


def _remembered(words: list[str], text: str) -> Steps:
    steps = _LongSteps(words)
    steps.text = text
    with _lock:
        _recent[text] = steps
    return steps

"""Remembering how long games stood at every so many steps, so that looking back never replays one from its deal.

What is remembered follows from the deal and the steps alone, so it changes no answer.
"""

import threading
from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import reduce
from typing import Generic, NamedTuple, TypeVar

from cachetools import LRUCache

from ..precedence import give_way, giving_way
from ..promptness import leave_event_loop
from .dealing import deal
from .game import Game
from .notation import Move, moves_of
from .position import Position
from .setups import Start

State = TypeVar("State")

STEPS_APART = 32
# Replaying this many steps takes less than a millisecond, so a game needs no landmarks until then.
SHORT_REPLAY = 3 * STEPS_APART
STEPS_REMEMBERED = 100_000


class _MarkedGame(NamedTuple, Generic[State]):
    steps: tuple[str, ...]
    # The states after 0 steps, after `STEPS_APART`, after twice as many, and so on.
    landmarks: tuple[State, ...]


class Landmarks(Generic[State]):
    """A state is anything immutable that begins with the dealt position and changes with each step's moves."""

    def __init__(self, begin: Callable[[Position], State], advance: Callable[[State, list[Move]], State]) -> None:
        self._begin = begin
        self._advance = advance
        self._games: LRUCache[Hashable, _MarkedGame[State]] = LRUCache(
            STEPS_REMEMBERED, getsizeof=lambda marked: min(len(marked.steps), STEPS_REMEMBERED)
        )
        self._lock = threading.Lock()

    def after(self, game: Game, start: Start, steps: tuple[str, ...], cursor: int) -> State:
        """The state after the first `cursor` steps."""
        if cursor <= SHORT_REPLAY:
            return self._played(self._begin(deal(game, start)), steps[:cursor])
        index = cursor // STEPS_APART
        landmark = self._landmarks_up_to(index, game, start, steps)[index]
        return self._played(landmark, steps[index * STEPS_APART : cursor])

    def _landmarks_up_to(self, index: int, game: Game, start: Start, steps: tuple[str, ...]) -> tuple[State, ...]:
        # The first steps tell one player's game from another's of the same deal.
        key = game, start, steps[:SHORT_REPLAY]
        with self._lock:
            known = self._games.get(key)
        landmarks = _on_the_way_of(steps, known) if known else [self._begin(deal(game, start))]
        is_long_way = (index + 1 - len(landmarks)) * STEPS_APART > SHORT_REPLAY
        if is_long_way:
            leave_event_loop()
        with giving_way() if is_long_way else nullcontext():
            self._extend(landmarks, steps, index)
        marked = _MarkedGame(steps, tuple(landmarks))
        with self._lock:
            self._games[key] = marked
        return marked.landmarks

    def _extend(self, landmarks: list[State], steps: tuple[str, ...], index: int) -> None:
        while len(landmarks) <= index:
            give_way()
            first = (len(landmarks) - 1) * STEPS_APART
            landmarks.append(self._played(landmarks[-1], steps[first : first + STEPS_APART]))

    def _played(self, state: State, steps: tuple[str, ...]) -> State:
        return reduce(self._advance, (moves_of([step]) for step in steps), state)


def _on_the_way_of(steps: tuple[str, ...], known: _MarkedGame[State]) -> list[State]:
    """The landmarks up to where the steps part from those that they were made for."""
    if steps is not known.steps:
        for index in range(1, len(known.landmarks)):
            stretch = slice((index - 1) * STEPS_APART, index * STEPS_APART)
            if steps[stretch] != known.steps[stretch]:
                return list(known.landmarks[:index])
    return list(known.landmarks)

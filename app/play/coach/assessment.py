"""Finding where a game was lost."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from ...rules import History, Move, Position
from ...solver import Solution, Verdict


@dataclass(frozen=True)
class Assessment:
    """Cursors up to `last_winnable` are proven winnable, and those from `first_lost` proven lost. -1 means none."""

    last_winnable: int
    first_lost: int
    # A win from the last winnable position.
    line: tuple[Move, ...]

    @property
    def losing_step(self) -> int | None:
        """The cursor before the step that is proven to have lost the game, if there is one."""
        return self.last_winnable if self.first_lost == self.last_winnable + 1 > 0 else None

    def verdict_at(self, cursor: int) -> Verdict:
        if cursor <= self.last_winnable:
            return Verdict.WINNABLE
        if 0 <= self.first_lost <= cursor:
            return Verdict.UNWINNABLE
        return Verdict.UNKNOWN


def assess(history: History, probe: Callable[[Position], Solution | None]) -> Assessment:
    """Bisect the game so far. A position before a winnable one is winnable, and one after a lost one is lost.

    An undecided position says nothing about either side, so the search goes on round it until `probe` gives None.
    """
    last_winnable = -1
    first_lost = history.cursor + 1
    undecided: list[int] = []
    line: tuple[Move, ...] = ()
    # Every later probe lies after this step, so it is reached by playing on from here.
    starting_point = history.at(0)

    probed = history
    while solution := probe(probed.position):
        if solution.verdict is Verdict.WINNABLE:
            last_winnable = probed.cursor
            line = solution.moves
            starting_point = probed
        elif solution.verdict is Verdict.UNWINNABLE:
            first_lost = probed.cursor
        else:
            undecided.append(probed.cursor)
        cursor = _next_to_probe(last_winnable, undecided, first_lost)
        if cursor is None:
            break
        probed = starting_point.at(cursor)
    return Assessment(last_winnable, first_lost if first_lost <= history.cursor else -1, line)


def _next_to_probe(last_winnable: int, undecided: list[int], first_lost: int) -> int | None:
    """The middle of the longest stretch that has not been probed, if any is left."""
    between = sorted(cursor for cursor in undecided if last_winnable < cursor < first_lost)
    stretches = pairwise([last_winnable, *between, first_lost])
    low, high = max(stretches, key=lambda stretch: stretch[1] - stretch[0])
    return (low + high) // 2 if high - low >= 2 else None

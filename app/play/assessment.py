"""Finding where a game was lost."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from ..rules import History, Move, Position
from ..solver import Solution, Verdict


@dataclass(frozen=True)
class Assessment:
    """Cursors up to `last_winnable` are proven winnable, and those from `first_lost` proven lost. -1 means none."""

    last_winnable: int
    first_lost: int
    line: tuple[Move, ...]

    def verdict_at(self, cursor: int) -> Verdict:
        if cursor <= self.last_winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if 0 <= self.first_lost <= cursor else Verdict.UNKNOWN


def assess(history: History, probe: Callable[[Position], Solution | None]) -> Assessment:
    """Bisect the game so far. A position before a winnable one is winnable, and one after a lost one is lost.

    An undecided position says nothing about either side, so the search goes on round it until `probe` gives None.
    """
    winnable, lost = -1, history.cursor + 1
    undecided: list[int] = []
    line: tuple[Move, ...] = ()
    cursor, base = history.cursor, history.at(0)
    while solution := probe((probed := history if cursor == history.cursor else base.at(cursor)).position):
        if solution.verdict is Verdict.WINNABLE:
            winnable, line, base = cursor, solution.moves, probed
        elif solution.verdict is Verdict.UNWINNABLE:
            lost = cursor
        else:
            undecided.append(cursor)
        tried = [winnable, *sorted(each for each in undecided if winnable < each < lost), lost]
        low, high = max(pairwise(tried), key=lambda gap: gap[1] - gap[0])
        if high - low < 2:
            break
        cursor = (low + high) // 2
    return Assessment(winnable, lost if lost <= history.cursor else -1, line)

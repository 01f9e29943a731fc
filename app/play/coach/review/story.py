"""What a review has found so far."""

from enum import StrEnum, auto
from typing import NamedTuple

from ....rules import Move
from ...session.blockage import Blockage
from ..assessment import Assessment
from ..layouts import Comparison


class MomentKind(StrEnum):
    # Another move was clearly better, given what could be seen.
    MISTAKE = auto()
    # The move was sound, and lost only because of how the unseen cards lay.
    BAD_LUCK = auto()
    # The move lost, and too few layouts were decided to tell which of the two it was.
    TURNING_POINT = auto()
    # From here it can be shown why the game is lost.
    BLOCKED = auto()
    # Moves that come back to where they began, and a card that is moved twice where once would do.
    CIRCLE = auto()
    NEEDLESS_STOP = auto()
    # Moves that bring the win much less nearer than the solver's would.
    LONG_WAY = auto()


class Moment(NamedTuple):
    kind: MomentKind
    # The cursor before the step that it is about. A blockage is there at this cursor.
    cursor: int
    # The line that would have been better, up to where it shows a new card.
    better: tuple[Move, ...] = ()
    # The move against the best other choice. It is None if every card was known.
    comparison: Comparison | None = None
    blockage: Blockage | None = None
    # A detour's length, and how many of those moves it wastes.
    moves: int = 0
    wasted: int = 0

    @property
    def can_be_tried_again(self) -> bool:
        return self.kind is not MomentKind.BLOCKED


class Story(NamedTuple):
    assessment: Assessment | None = None
    # In the order of the game.
    moments: tuple[Moment, ...] = ()
    # For a won attempt, the shortest win from the deal that the solver has found.
    short_line: tuple[Move, ...] = ()
    percent_done: int = 0

    @property
    def is_complete(self) -> bool:
        return self.percent_done == 100

    def with_moment(self, moment: Moment) -> "Story":
        """One cursor has at most one moment, which is the first that was found."""
        if self.moment_at(moment.cursor):
            return self
        return self._replace(moments=tuple(sorted((*self.moments, moment), key=lambda each: each.cursor)))

    def moment_at(self, cursor: int) -> Moment | None:
        return next((moment for moment in self.moments if moment.cursor == cursor), None)

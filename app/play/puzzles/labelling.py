"""A puzzle's theme and difficulty, from its solution and its traps."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ...rules import RESERVE, PileKind, Position
from ...rules.setups import Difficulty, PuzzleLabel, Theme
from ...solver import Budget, Cancellation, solve
from ..coach.intents import Stride, cards_on, strides_of
from ..coach.plans import plan_line
from .examination import FINDING_A_WIN, Trap
from .progress import first_progress, has_progressed

HIGHEST_LOW_CARD = 3
_SHORTENING = Budget(seconds=None, positions=10_000, megabytes=32)
# The coach's plans put off what a gain does not need. The first real gain comes within so many of them.
_PLANS_ORDERED = 4
# Each of these that a trap's proof passes adds a point, and so do this many traps.
_DEEP_PROOFS = (20, 200, 1000)
_MANY_TRAPS = 5
_POINTS_FOR_MEDIUM = 4
_POINTS_FOR_HARD = 7


class Anatomy(NamedTuple):
    start: Position
    # The moves up to the first gain.
    solution: list[Stride]
    traps: list[Trap]

    @property
    def key(self) -> Stride:
        return self.solution[0]

    @property
    def is_gain_a_trap(self) -> bool:
        return any(has_progressed(self.start, trap.stride.after) for trap in self.traps)

    def has_trap(self, is_such: Callable[[Stride], bool]) -> bool:
        return any(is_such(trap.stride) for trap in self.traps)


def solution_from(start: Position, cancellation: Cancellation) -> list[Stride]:
    """It is empty if no win is found."""
    win = solve(start, FINDING_A_WIN, cancellation, short=_SHORTENING).moves
    strides = list(strides_of(start, plan_line(start, win, _PLANS_ORDERED).line))
    return strides[: (first_progress(start, (stride.after for stride in strides)) or 0) + 1]


def label_for(anatomy: Anatomy, themes: Collection[Theme]) -> PuzzleLabel | None:
    """It is None unless one of the themes fits. The one that tells most is taken."""
    theme = next((theme for theme, fits in _THEMES.items() if theme in themes and fits(anatomy)), None)
    return None if theme is None else PuzzleLabel(theme, _difficulty(anatomy))


def _difficulty(anatomy: Anatomy) -> Difficulty:
    deepest_proof = max(trap.proof for trap in anatomy.traps)
    points = len(anatomy.solution) + sum(deepest_proof > size for size in _DEEP_PROOFS)
    points += len(anatomy.traps) >= _MANY_TRAPS
    if anatomy.is_gain_a_trap and len(anatomy.solution) > 1:
        # The move that looks best loses, and a quiet one wins.
        points += 1
    if points < _POINTS_FOR_MEDIUM:
        return Difficulty.EASY
    return Difficulty.MEDIUM if points < _POINTS_FOR_HARD else Difficulty.HARD


def _goes_to(kind: PileKind, stride: Stride) -> bool:
    return stride.before.game.kinds.get(stride.move.target) is kind


def _empties_column(stride: Stride) -> bool:
    return stride.after.columns.count(()) > stride.before.columns.count(())


def _fills_column(stride: Stride) -> bool:
    return _goes_to(PileKind.COLUMN, stride) and stride.intent.onto is None


def _builds(stride: Stride, in_suit: bool) -> bool:
    card, onto, _ = stride.intent
    return bool(card and onto and (card.suit == onto.suit) == in_suit)


def _is_dealing(stride: Stride) -> bool:
    return stride.intent.card is None


def _digs(anatomy: Anatomy) -> bool:
    """The card that gains was covered at the start."""
    card = anatomy.solution[-1].intent.card
    return bool(card and cards_on(anatomy.start, card)) and len(anatomy.solution) > 1


def _digs_for_low_card(anatomy: Anatomy) -> bool:
    last = anatomy.solution[-1].intent
    return _digs(anatomy) and last.goes_home and last.card is not None and last.card.rank <= HIGHEST_LOW_CARD


def _has_rival(anatomy: Anatomy) -> bool:
    card = anatomy.key.intent.card
    rivals = [trap.stride.intent.card for trap in anatomy.traps]
    return any(card and rival and rival != card and rival.rank == card.rank for rival in rivals)


def _holds_back(anatomy: Anatomy) -> bool:
    """A card that could go home has another built on it in the solution."""
    built_on = {stride.intent.onto for stride in anatomy.solution}
    return anatomy.has_trap(lambda trap: trap.intent.goes_home and trap.intent.card in built_on)


# The most particular come first.
_THEMES: dict[Theme, Callable[[Anatomy], bool]] = {
    Theme.HOLD_BACK: _holds_back,
    Theme.FILL_COLUMN: lambda puzzle: _fills_column(puzzle.key) and puzzle.has_trap(_fills_column),
    Theme.KEEP_COLUMN: lambda puzzle: puzzle.has_trap(_empties_column) and not _empties_column(puzzle.key),
    Theme.FROM_RESERVE: lambda puzzle: puzzle.key.move.source == RESERVE,
    Theme.RIVALS: _has_rival,
    Theme.EMPTY_COLUMN: lambda puzzle: any(map(_empties_column, puzzle.solution)),
    Theme.DIG_FOR_LOW_CARD: _digs_for_low_card,
    Theme.IN_SUIT: lambda puzzle: _builds(puzzle.key, True) and puzzle.has_trap(lambda trap: _builds(trap, False)),
    Theme.BEFORE_DEALING: lambda puzzle: puzzle.has_trap(_is_dealing),
    Theme.DIG: _digs,
    Theme.TURN_UP: lambda puzzle: puzzle.solution[-1].turns_up,
    Theme.SPARE_CELL: lambda puzzle: puzzle.has_trap(lambda trap: _goes_to(PileKind.CELL, trap)),
    Theme.LOOK_AHEAD: lambda _: True,
}

"""What a hinted move is for."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..rules import DEAL, HOME, WASTE, Card, Move, Position, Stock
from ..rules.judge import play_unchecked


class Gain(Enum):
    TURNS_UP = auto()
    FINISHES_RUN = auto()
    EMPTIES_COLUMN = auto()
    FREES_CARD = auto()
    GOES_HOME = auto()
    PLAYS_WASTE = auto()
    NEW_ROW = auto()


class Purpose(NamedTuple):
    """The first gain along a line, which comes `after` that many more moves. `card` is always one that is face up."""

    gain: Gain
    after: int
    card: Card | None = None


def purpose_of(position: Position, line: Sequence[Move]) -> Purpose | None:
    for after, move in enumerate(line):
        following = play_unchecked(position, move)
        if found := _gain(position, move, following):
            return Purpose(found[0], after, found[1])
        position = following
    return None


def _gain(before: Position, move: Move, after: Position) -> tuple[Gain, Card | None] | None:
    game = before.game
    from_column = move.source in game.column_names
    uncovered = after[move.source][-1:] if from_column else ()
    if game.whole_runs_home and after.foundations != before.foundations:
        return Gain.FINISHES_RUN, None
    if after.hidden != before.hidden:
        return Gain.TURNS_UP, None
    if after.columns.count(()) > before.columns.count(()):
        return Gain.EMPTIES_COLUMN, None
    if uncovered and after.foundation_for(uncovered[0]):
        return Gain.FREES_CARD, uncovered[0]
    if move.target == HOME:
        return Gain.GOES_HOME, None
    if move.source == WASTE:
        return Gain.PLAYS_WASTE, None
    return (Gain.NEW_ROW, None) if move == DEAL and game.stock is Stock.TO_COLUMNS else None

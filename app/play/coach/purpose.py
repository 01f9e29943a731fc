"""What a hinted move is for."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...rules import DEAL, HOME, Card, Move, PileKind, Position
from ...rules.judge import play_unchecked


class Gain(Enum):
    TURNS_UP = auto()
    FINISHES_RUN = auto()
    EMPTIES_COLUMN = auto()
    FREES_CARD = auto()
    GOES_HOME = auto()
    PLAYS_WASTE = auto()
    NEW_ROW = auto()


class Purpose(NamedTuple):
    """The first gain along a line."""

    gain: Gain
    # How many moves come before the one that gains it.
    after: int
    # The card that is freed. It is always one that is face up.
    card: Card | None = None


def purpose_of(position: Position, line: Sequence[Move]) -> Purpose | None:
    for moves_before, move in enumerate(line):
        following = play_unchecked(position, move)
        if gain := _gain(position, move, following):
            freed = following[move.source][-1] if gain is Gain.FREES_CARD else None
            return Purpose(gain, moves_before, freed)
        position = following
    return None


def _gain(before: Position, move: Move, after: Position) -> Gain | None:
    source_kind = before.game.kinds[move.source]
    if move.target != HOME and _cards_home(after) > _cards_home(before):
        return Gain.FINISHES_RUN
    if after.hidden != before.hidden:
        return Gain.TURNS_UP
    if after.columns.count(()) > before.columns.count(()):
        return Gain.EMPTIES_COLUMN
    if source_kind is PileKind.COLUMN and after[move.source] and after.foundation_for(after[move.source][-1]):
        return Gain.FREES_CARD
    if move.target == HOME:
        return Gain.GOES_HOME
    if source_kind is PileKind.WASTE:
        return Gain.PLAYS_WASTE
    if move == DEAL and after.columns != before.columns:
        return Gain.NEW_ROW
    return None


def _cards_home(position: Position) -> int:
    return sum(map(len, position.foundations))

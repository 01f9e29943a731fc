"""Sending cards to the foundations, one after another, for as long as any can go."""

from collections.abc import Callable, Iterable

from .judge import play_unchecked
from .moves import moves_by_card
from .notation import Move
from .piles import HOME
from .position import Position


def moves_home(position: Position) -> list[Move]:
    """The legal moves to a foundation, in the order of their piles."""
    return [moves[0] for moves in moves_by_card(position).values() if moves[0].target == HOME]


def line_home(position: Position, choices: Callable[[Position], Iterable[Move]] = moves_home) -> list[Move]:
    """The first of the choices, again and again until there is none. Cards that turn up on the way go too."""
    line = []
    while move := next(iter(choices(position)), None):
        line.append(move)
        position = play_unchecked(position, move)
    return line

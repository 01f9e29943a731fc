"""A line of moves, printed for a person to follow."""

from collections.abc import Iterable

from ..rules import Move, Position, play
from ..web.text.names import Names


def print_moves(names: Names, position: Position, moves: Iterable[Move]) -> None:
    for number, move in enumerate(moves, 1):
        print(f"{number:4}. {move!s:10} {names.move(position, move)}")
        position = play(position, move)

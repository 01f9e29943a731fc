"""Positions into the C library's form, and its moves back into the rules core's."""

from functools import cache
from itertools import accumulate
from typing import Any

from ..rules import DEAL, HOME, STOCK, WASTE, Game, Move, Position, play
from .library import ffi, library
from .tables import FACE


def to_c(position: Position) -> Any:
    game = position.game
    waste, stock = (position[name] if name in game.pile_index else () for name in (WASTE, STOCK))
    piles = (*position.piles[: game.columns + game.cells], waste + stock[::-1])
    start = [0, *accumulate(map(len, piles))]
    cards = [FACE[card] for pile in piles for card in pile]
    return ffi.new("kabal_position *", (start, position.hidden, [*map(len, position.foundations)], len(waste), cards))


def replay(position: Position, moves: Any) -> tuple[list[Move], Position]:
    """An array of C moves as the rules core plays them, with the draws that they leave out. Raises `Refused`."""
    game, line, codes = position.game, [], iter(bytes(ffi.buffer(moves)))
    for kind, source, target, count in zip(codes, codes, codes, codes, strict=True):
        move = _as_move(game, kind, source, target, count)
        if move.source == WASTE:
            for _ in range(2 * len(game.pack)):
                if len(position[WASTE]) == count:
                    break
                position = play(position, DEAL)
                line.append(DEAL)
        position = play(position, move)
        line.append(move)
    return line, position


@cache
def _as_move(game: Game, kind: int, source: int, target: int, count: int) -> Move:
    c = library()
    if kind == c.MOVE_DEAL_ROW:
        return DEAL
    to = HOME if target == c.HOME else game.pile_names[target]
    if kind == c.MOVE_TAKE_BACK:
        return Move(HOME + [*game.foundation_suits.values()][count], to)
    return Move(WASTE, to) if kind == c.MOVE_FROM_TALON else Move(game.pile_names[source], to, count)

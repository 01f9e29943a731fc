"""The C library's moves as the rules core's."""

import struct
from functools import cache

from ...rules import DEAL, HOME, WASTE, Game, Move, PileKind, Position, play
from .library import CData, ffi, library

# A `kabal_move` is four bytes: its kind, its source, its target, and a detail whose meaning the kind gives.
# Reading them all at once is much quicker than asking cffi for each field.
_MOVE = struct.Struct("4B")


def replay_line(position: Position, line: CData) -> tuple[list[Move], Position]:
    """Play a `kabal_line` through the rules core, and return its moves and the position after them.

    The draws that the C code folds into its moves are put back. Raises `Refused` if a move is not legal.
    """
    game = position.game
    moves = []
    for kind, source, target, detail in _MOVE.iter_unpack(ffi.buffer(line.moves, line.length * _MOVE.size)):
        move, waste_size = _decode_move(game, kind, source, target, detail)
        if waste_size:
            position, draws = _draw_until(position, waste_size)
            moves += [DEAL] * draws
        position = play(position, move)
        moves.append(move)
    return moves, position


@cache
def _decode_move(game: Game, kind: int, source: int, target: int, detail: int) -> tuple[Move, int]:
    """The move and, if it is from the waste, how many cards the waste must hold first; otherwise 0."""
    c = library()
    if kind == c.MOVE_DEAL_ROW:
        return DEAL, 0
    piles = game.piles_of(PileKind.COLUMN) + game.piles_of(PileKind.CELL)
    target_name = HOME if target == c.HOME else piles[target].name
    if kind == c.MOVE_CARDS:
        return Move(piles[source].name, target_name, size=detail), 0
    if kind == c.MOVE_FROM_TALON:
        return Move(WASTE, target_name), detail
    if kind == c.MOVE_TAKE_BACK:
        foundation = game.piles_of(PileKind.FOUNDATION)[detail]
        return Move(HOME + foundation.suit, target_name), 0
    raise AssertionError(f"a line holds a move of kind {kind}, which exists only inside a search")


def _draw_until(position: Position, waste_size: int) -> tuple[Position, int]:
    """The position once the waste holds so many cards, and the number of draws that it took."""
    # The rest of this pass and one more show every card that can be reached.
    for draws in range(2 * len(position.game.pack)):
        if len(position[WASTE]) == waste_size:
            return position, draws
        position = play(position, DEAL)
    raise AssertionError(f"drawing never leaves {waste_size} cards in the waste of {position}")

"""Positions into the C library's form, and its moves back into the rules core's."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from ..rules import DEAL, HOME, STOCK, WASTE, Move, Position, play
from .library import ffi, library
from .tables import FACE


def to_c(position: Position) -> Any:
    game = position.game
    waste, stock = (position[name] if name in game.pile_index else () for name in (WASTE, STOCK))
    piles = (*position.piles[: game.columns + game.cells], waste + stock[::-1])
    start = [0, *accumulate(map(len, piles))]
    cards = [FACE[card] for pile in piles for card in pile]
    return ffi.new("kabal_position *", (start, position.hidden, [*map(len, position.foundations)], len(waste), cards))


def replay(position: Position, moves: Iterable[Any]) -> tuple[list[Move], Position]:
    """C moves as the rules core plays them, with the draws that they leave out. Raises `Refused` if one is illegal."""
    game, c = position.game, library()
    talon, suits = game.columns + game.cells, [*game.foundation_suits.values()]
    line = []
    for each in moves:
        source, target = getattr(each, "from"), HOME if each.to == c.HOME else game.pile_names[each.to]
        if source == c.DEAL:
            move = DEAL
        elif source >= c.HOME:
            move = Move(HOME + suits[source - c.HOME], target)
        elif source == talon:
            move = Move(WASTE, target)
            for _ in range(2 * len(game.pack)):
                if len(position[WASTE]) == each.count:
                    break
                position = play(position, DEAL)
                line.append(DEAL)
        else:
            move = Move(game.pile_names[source], target, each.count)
        position = play(position, move)
        line.append(move)
    return line, position

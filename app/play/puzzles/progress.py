"""When a puzzle is solved: once something has been gained for good, and the game can still be won."""

from collections.abc import Iterable
from itertools import pairwise

from ...rules import Carry, PileKind, Position


def has_progressed(start: Position, position: Position) -> bool:
    """Whether a card has been cleared or turned up, or has left the stock, the waste or the reserve.

    Where only runs in one suit move together, joining a card to its suit counts too, as a whole run may be far off.
    """
    return any(now < before for before, now in zip(_work_left(start), _work_left(position), strict=True))


def first_progress(start: Position, positions: Iterable[Position]) -> int | None:
    """The index of the first of the positions that has progressed."""
    return next((index for index, position in enumerate(positions) if has_progressed(start, position)), None)


def _work_left(position: Position) -> tuple[int, ...]:
    game = position.game

    def cards_in(*kinds: PileKind) -> int:
        return sum(len(position[pile.name]) for pile in game.piles_of(*kinds))

    # A draw is a decision only where the stock does not come round for free.
    to_draw = 0 if game.stock_rule.cycles else cards_in(PileKind.STOCK)
    out_of_play = cards_in(PileKind.STOCK, PileKind.WASTE, PileKind.RESERVE)
    return position.cards_left, sum(position.hidden), out_of_play, to_draw, -position.redeals, -_joins(position)


def _joins(position: Position) -> int:
    game = position.game
    if game.tableau.carry is not Carry.SUIT_RUN:
        return 0
    pairs = (pair for column in range(game.columns) for pair in pairwise(position.face_up(column)))
    return sum(card.code in game.run.takes[beneath.code] for beneath, card in pairs)

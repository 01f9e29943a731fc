"""When a puzzle is solved: once something has been gained for good, and the game can still be won."""

from collections.abc import Iterable
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from ...rules import Carry, History, Move, PileKind, Position
from ...rules.judge import play_unchecked
from ...rules.landmarks import Landmarks


def has_progressed(start: Position, position: Position) -> bool:
    """Whether a card has been cleared or turned up, or has left the stock, the waste or the reserve.

    Where only runs in one suit move together, joining a card to its suit counts too, as a whole run may be far off.
    """
    return any(now < before for before, now in zip(_work_left(start), _work_left(position), strict=True))


def first_progress(start: Position, positions: Iterable[Position]) -> int | None:
    """The index of the first of the positions that has progressed."""
    return next((index for index, position in enumerate(positions) if has_progressed(start, position)), None)


def first_step_of_progress(history: History, last_cursor: int) -> int | None:
    """The first cursor, up to this one, at which the game has progressed."""
    if last_cursor < 0:
        return None
    return _PROGRESS.after(history.game, history.deal, history.steps, last_cursor).reached_at


class _Progress(NamedTuple):
    start: Position
    position: Position
    cursor: int = 0
    reached_at: int | None = None

    def after(self, moves: list[Move]) -> "_Progress":
        if self.reached_at is not None:
            return self
        position = reduce(play_unchecked, moves, self.position)
        cursor = self.cursor + 1
        return _Progress(self.start, position, cursor, cursor if has_progressed(self.start, position) else None)


_PROGRESS = Landmarks(lambda start: _Progress(start, start), _Progress.after)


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

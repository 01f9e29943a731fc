"""The state of one player's game of one deal."""

from typing import NamedTuple, Self

from ...rules import Game, History, Position, Status
from ...solver import is_dead_end
from .notes import NO_NOTES, Notes


class Session(NamedTuple):
    """All times are in milliseconds."""

    history: History
    status: Status
    # Rises with every change to the cards, so that an action meant for an older board is refused. 0 before any move.
    revision: int = 0
    # The time spent at the table, and the time that a restart set aside for an undo to bring back.
    clock: int = 0
    clock_before_restart: int = 0
    started_at: int = 0
    played_at: int = 0
    helped: bool = False
    # The letter of a `Result`.
    result: str = ""
    best_clock: int | None = None
    best_moves: int | None = None
    # The version of the solver that looked at whether the deal can be won at all.
    checked_by: int = 0
    # The day on which this was the daily deal.
    daily: str | None = None
    notes: Notes = NO_NOTES

    @classmethod
    def fresh(cls, game: Game, deal: int) -> Self:
        history = History.start(game, deal)
        return cls(history, status_of(history.position))


def status_of(position: Position) -> Status:
    """A game is stuck when no move is left, or when it is proven that none leads anywhere."""
    if position.won:
        return Status.WON
    if position.game.stock_rule.is_blocked_for_good(position) or is_dead_end(position):
        return Status.STUCK
    return Status.PLAYING

"""Whether a game is over."""

from enum import StrEnum

from .moves import legal_moves
from .position import Position


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


def status(position: Position) -> Status:
    if position.won:
        return Status.WON
    if not legal_moves(position) or position.game.stock_rule.is_blocked_for_good(position):
        return Status.STUCK
    return Status.PLAYING

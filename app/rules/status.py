"""Whether a game is over."""

from enum import StrEnum

from .limits import too_few_to_deal
from .moves import legal_moves
from .position import Position


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"


def status(position: Position) -> Status:
    if position.won:
        return Status.WON
    return Status.PLAYING if legal_moves(position) and not too_few_to_deal(position) else Status.STUCK

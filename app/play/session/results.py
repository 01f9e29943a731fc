"""What an attempt counts as, by where its cards lie."""

from ...rules import Position, Status, can_finish
from ...store.records import Result


def result_at(position: Position, status: Status, helped: bool) -> Result:
    if status is Status.WON:
        return Result.WON_WITH_HELP if helped else Result.WON
    if can_finish(position):
        return Result.FINISHABLE_WITH_HELP if helped else Result.FINISHABLE
    return Result.STUCK if status is Status.STUCK else Result.OPEN

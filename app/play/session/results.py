"""What an attempt counts as, by where its cards lie."""

from ...rules import History, Status, can_finish
from ...store.records import Result


def result_at(history: History, status: Status, helped: bool) -> Result:
    if status is Status.WON:
        return Result.WON_WITH_HELP if helped else Result.WON
    if is_finishable(history):
        return Result.FINISHABLE_WITH_HELP if helped else Result.FINISHABLE
    return Result.STUCK if status is Status.STUCK else Result.OPEN


def is_finishable(history: History) -> bool:
    """Made-up cards that happen to lie in order are no reason to offer Finish."""
    return not history.made_up and can_finish(history.position)

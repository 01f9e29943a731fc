"""What a deal counts as in a player's record. It counts once, however often it is undone or restarted."""

from enum import StrEnum

from ...rules import Position, Status, can_finish


class Result(StrEnum):
    """Stored as one letter, so that a player's results join into a string."""

    UNPLAYED = ""
    OPEN = "O"
    STUCK = "L"
    # The solver has proved that the deal was lost before the first move.
    UNWINNABLE = "N"
    WON = "W"
    WON_WITH_HELP = "w"
    # Finish is on offer, which counts as a win even if it is never pressed.
    FINISHABLE = "F"
    FINISHABLE_WITH_HELP = "f"


WINS = (Result.WON, Result.WON_WITH_HELP, Result.FINISHABLE, Result.FINISHABLE_WITH_HELP)
UNAIDED_WINS = (Result.WON, Result.FINISHABLE)
# The results that stay, whatever is done with the deal afterwards. Best first.
LASTING = (Result.WON, Result.WON_WITH_HELP, Result.UNWINNABLE)


def result_after(earlier: str, position: Position, status: Status, helped: bool) -> str:
    """The letter for a deal that had the result `earlier`, and now stands at this position."""
    if earlier in (Result.WON, Result.WON_WITH_HELP):
        return earlier
    if status is Status.WON:
        return (Result.WON_WITH_HELP if helped else Result.WON).value
    if earlier == Result.UNWINNABLE:
        return earlier
    if can_finish(position):
        return (Result.FINISHABLE_WITH_HELP if helped else Result.FINISHABLE).value
    return (Result.STUCK if status is Status.STUCK else Result.OPEN).value


def least(one: int | None, other: int | None) -> int | None:
    """The smaller of two bests, either of which may be missing."""
    return min((best for best in (one, other) if best is not None), default=None)

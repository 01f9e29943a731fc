"""What stops a search before it has an answer."""

from dataclasses import dataclass

from .native.library import CData, ffi

MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Budget:
    """The search stops at whichever limit comes first. With `seconds=None` its result is always the same."""

    seconds: float | None = 1.0
    positions: int | None = None
    megabytes: int = 200

    def __post_init__(self) -> None:
        limits = (self.seconds, self.positions, self.megabytes)
        if not all(limit is None or limit > 0 for limit in limits):
            raise ValueError("every limit of a budget must be above zero")

    def after(self, seconds: float, positions: int) -> "Budget | None":
        """What is left once so much has been spent, or None if that is nothing."""
        seconds_left = None if self.seconds is None else self.seconds - seconds
        positions_left = None if self.positions is None else self.positions - positions
        if any(left is not None and left <= 0 for left in (seconds_left, positions_left)):
            return None
        return Budget(seconds_left, positions_left, self.megabytes)


class Cancellation:
    """Stops, from any thread, the searches that were given it. Those with no answer yet say `unknown`."""

    def __init__(self) -> None:
        # The C code reads this while it runs.
        self.flag = ffi.new("int *")

    def cancel(self) -> None:
        self.flag[0] = 1

    @property
    def cancelled(self) -> bool:
        return bool(self.flag[0])


NEVER_CANCELLED = Cancellation()


def encode_budget(budget: Budget, cancellation: Cancellation) -> CData:
    limits = (budget.seconds or 0, budget.positions or 0, budget.megabytes * MEGABYTE, cancellation.flag)
    return ffi.new("kabal_budget *", limits)

"""What stops a search before it has an answer."""

from dataclasses import dataclass

from .native.library import ffi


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


class Cancellation:
    """Stops, from any thread, the searches that were given it. They answer `unknown`."""

    def __init__(self) -> None:
        # The C code reads this while it runs.
        self.flag = ffi.new("int *")

    def cancel(self) -> None:
        self.flag[0] = 1

    @property
    def cancelled(self) -> bool:
        return bool(self.flag[0])

"""What the clock read as each step of an attempt was played."""

from typing import NamedTuple, Self

_UNKNOWN = "?"


class StepTimes(NamedTuple):
    """Milliseconds with a space after each but the last. They stay one text, since a move only adds to its end."""

    text: str = ""

    @classmethod
    def of(cls, readings: list[int | None]) -> Self:
        """None stands for a step that was stored before times were."""
        return cls(" ".join(_UNKNOWN if reading is None else str(reading) for reading in readings))

    @property
    def readings(self) -> list[int | None]:
        return [None if word == _UNKNOWN else int(word) for word in self.text.split()]

    @property
    def steps(self) -> int:
        return self.text.count(" ") + 1 if self.text else 0

    def with_step(self, number: int, clock: int) -> Self:
        """The times once the step with this number, from 1, has been played in place of any from there on."""
        if number == 1:
            return type(self)(str(clock))
        undone = max(0, self.steps - number + 1)
        return type(self)(f"{self.text.rsplit(' ', undone)[0]} {clock}")

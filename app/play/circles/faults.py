"""Why something cannot be done with a circle. The web layer puts these into words."""

from enum import Enum, auto


class Fault(Enum):
    # There is no such circle, or the visitor may not know that there is.
    NOT_FOUND = auto()
    NOT_FOUNDER = auto()
    NO_NAME = auto()
    NAME_TOO_LONG = auto()
    NO_NICKNAME = auto()
    NICKNAME_TOO_LONG = auto()
    NICKNAME_TAKEN = auto()
    HIDDEN_CHARACTERS = auto()
    TOO_MANY_GAMES = auto()
    TOO_MANY_CIRCLES = auto()
    FULL = auto()


class CircleError(Exception):
    def __init__(self, fault: Fault, limit: int = 0) -> None:
        super().__init__(fault.name)
        self.fault = fault
        self.limit = limit

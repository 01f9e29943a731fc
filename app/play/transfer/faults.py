"""Why a file cannot be imported. The web layer puts these into words."""

from enum import Enum, auto


class FileFault(Enum):
    EMPTY = auto()
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    ENDLESS_VALUE = auto()
    CUT = auto()
    NOT_JSON = auto()
    BAD_BYTES = auto()
    DAMAGED = auto()
    UNCLOSED = auto()
    FOREIGN = auto()
    NEWER = auto()
    BAD_FIELD = auto()
    UNKNOWN_GAME = auto()
    BAD_MOVE = auto()


class BadFile(ValueError):
    """`details` fill the blanks of the message that the web layer has for the fault."""

    # Whether the file was also too large to be read to its end.
    oversized = False

    def __init__(self, fault: FileFault, **details: object) -> None:
        super().__init__(fault.name, details)
        self.fault = fault
        self.details = details

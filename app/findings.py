"""What a check of `kabal doctor` has found."""

from enum import StrEnum
from typing import NamedTuple


class Level(StrEnum):
    OK = "ok"
    # Kabal works, but some of it is missing or at risk.
    WARNING = "warning"
    # Players are affected, and the command exits with 1.
    PROBLEM = "problem"


class Finding(NamedTuple):
    level: Level
    # It is one line, which names the cure if one is needed, and never holds a password.
    text: str

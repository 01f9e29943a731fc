"""Why a text is no board. The web layer puts these into words."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ..setup_checks import Impossible

if TYPE_CHECKING:
    from .readings import Reading


class Problem(Enum):
    """Beside each are the fields of `Fault` that it fills."""

    TOO_LONG = auto()  # limit
    NO_CARDS = auto()
    NOT_A_CARD = auto()  # text, lines
    NO_SUCH_PILE = auto()  # text, lines
    PILE_TWICE = auto()  # text, lines
    TOO_MANY_CELLS = auto()  # found, limit, lines
    COLUMN_COUNT = auto()  # found, limit
    ROWS_DO_NOT_STACK = auto()
    WRONG_PLACES = auto()  # found, limit
    TOO_MANY_FOUNDATIONS = auto()  # cards, lines
    FACE_DOWN_ON_TOP = auto()  # lines
    NOT_IN_PACK = auto()  # cards, lines
    TOO_OFTEN = auto()  # cards, found, limit, lines
    MISSING = auto()  # cards
    UNKNOWN_COUNT = auto()  # cards, found
    NO_STOCK = auto()  # found
    AMBIGUOUS = auto()


class Fault(NamedTuple):
    problem: Problem
    text: str = ""
    lines: tuple[int, ...] = ()
    # Card codes.
    cards: tuple[str, ...] = ()
    found: int = 0
    limit: int = 0


class BadBoard(ValueError):
    """`offers` are positions that the text may have meant. Only its writer can choose among them."""

    def __init__(self, faults: Iterable[Fault | Impossible], offers: Iterable[Reading] = ()) -> None:
        self.faults = list(faults)
        self.offers = list(offers)
        super().__init__(f"the board cannot be read: {self.faults}")

"""Moves and their text form."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from .piles import STOCK

# It stands between the moves of one step.
JOINER = "+"

_PILE = r"[tc][1-9][0-9]?|w|s|r"
_MOVE = re.compile(rf"(?P<source>{_PILE}|f[CSHD])-(?P<target>{_PILE}|f)(?:x(?P<size>[1-9][0-9]{{0,2}}))?")


class UnreadableMove(ValueError):
    """The text is not a move in any game."""

    def __init__(self, text: str) -> None:
        super().__init__(f"{text!r} is not a move; moves look like t3-t5, t3-t5x4, t3-f or deal")
        self.text = text


class Move(NamedTuple):
    """The last `size` cards of `source` go to `target`."""

    source: str
    target: str
    size: int = 1

    @lru_cache(maxsize=4096)  # noqa: B019
    def __str__(self) -> str:
        if not self.target:
            return "deal"
        size = f"x{self.size}" if self.size > 1 else ""
        return f"{self.source}-{self.target}{size}"

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Move":
        if text.strip() == "deal":
            return DEAL
        parts = _MOVE.fullmatch(text.strip())
        if not parts:
            raise UnreadableMove(text)
        return Move(parts["source"], parts["target"], int(parts["size"] or 1))


# Whatever the game's stock rule does: draw, turn the waste over, or deal a row.
DEAL = Move(STOCK, "")


def moves_of(steps: Iterable[str]) -> list[Move]:
    return [Move.parse(text) for step in steps for text in step.split(JOINER)]

"""Positions as text, as people and other programs write them. `docs/positions.md` lists the forms."""

from .faults import BadBoard, Fault, Problem
from .reader import LONGEST_BOARD, opens_as_dealt, read_board
from .readings import Completion, Reading, Way
from .writer import write_board

__all__ = [
    "LONGEST_BOARD",
    "BadBoard",
    "Completion",
    "Fault",
    "Problem",
    "Reading",
    "Way",
    "opens_as_dealt",
    "read_board",
    "write_board",
]

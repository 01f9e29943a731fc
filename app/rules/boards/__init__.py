"""Positions as text, as people and other programs write them. `docs/positions.md` lists the forms."""

from .faults import BadBoard, Fault, Problem
from .reader import LONGEST_BOARD, read_board
from .readings import Reading, Way
from .writer import write_board

__all__ = ["LONGEST_BOARD", "BadBoard", "Fault", "Problem", "Reading", "Way", "read_board", "write_board"]

"""Position in, verdict and line out. `docs/solver.md` has the method."""

from .budget import Budget, Cancellation
from .search import Solution, Verdict, is_dead_end, solve
from .simple_player import simple_line, simple_results

# Raise this when a change could alter a verdict, so that stored ones are worked out again.
VERSION = 1

__all__ = [
    "VERSION",
    "Budget",
    "Cancellation",
    "Solution",
    "Verdict",
    "is_dead_end",
    "simple_line",
    "simple_results",
    "solve",
]

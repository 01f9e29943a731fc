"""Position in, verdict and line out. `docs/solver.md` has the method."""

from .budget import Budget, Cancellation
from .fair_player import Candidate, FairAdvice, Samples, fair_advice
from .search import Solution, Verdict, is_dead_end, solve
from .simple_player import simple_line, simple_results
from .simulation import Simulation, simulate

# Raise this when a change could alter a verdict, so that stored ones are worked out again.
VERSION = 2

__all__ = [
    "VERSION",
    "Budget",
    "Cancellation",
    "Candidate",
    "FairAdvice",
    "Samples",
    "Simulation",
    "Solution",
    "Verdict",
    "fair_advice",
    "is_dead_end",
    "simple_line",
    "simple_results",
    "simulate",
    "solve",
]

"""Telling winnable deals from others, and easy from hard."""

from enum import StrEnum

from ..rules import Game, deal
from ..solver import Budget, Cancellation, simple_results, solve
from ..solver.strategies import most_like


class Kind(StrEnum):
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    ANY = "any"


# In positions, so that every server agrees; and small, so that a hint at the first move finds the same win in time.
PROOF = Budget(seconds=None, positions=150_000, megabytes=64)
TRIES = range(8)
# How far the simple player gets, at the thirds of each game's winnable deals. `benchmarks/grades.py` prints them.
THIRDS = {
    "yukon": (0.20, 0.40),
    "russian": (0.32, 0.95),
    "alaska": (0.10, 0.18),
    "double-yukon": (0.72, 0.91),
    "beleaguered-castle": (0.12, 0.17),
    "castle": (0.48, 0.88),
    "klondike": (0.28, 0.69),
    "klondike-3": (0.18, 0.37),
    "freecell": (0.20, 0.47),
    "spider-1": (0.80, 0.95),
    "spider-2": (0.19, 0.27),
    "spider": (0.13, 0.16),
}


def is_proven_winnable(game: Game, number: int, cancellation: Cancellation) -> bool:
    return bool(solve(deal(game, number), PROOF, cancellation).moves)


def grade(game: Game, number: int) -> Kind:
    _, progress = simple_results(deal(game, number), TRIES)
    low, high = THIRDS.get(most_like(game), (1 / 3, 2 / 3))
    return Kind.HARD if progress < low else Kind.MEDIUM if progress < high else Kind.EASY

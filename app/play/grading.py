"""Telling winnable deals from others, and easy from hard."""

from enum import StrEnum

from ..measurements import grade_limits_for
from ..rules import Game, deal
from ..solver import Budget, Cancellation, simple_results, solve


class Kind(StrEnum):
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    ANY = "any"


# In positions, so that every server agrees; and small, so that a hint at the first move finds the same win in time.
PROOF = Budget(seconds=None, positions=150_000, megabytes=64)
TRIES = range(8)


def is_proven_winnable(game: Game, number: int, cancellation: Cancellation) -> bool:
    return bool(solve(deal(game, number), PROOF, cancellation).moves)


def grade(game: Game, number: int) -> Kind:
    _, progress = simple_results(deal(game, number), TRIES)
    limits = grade_limits_for(game)
    if progress < limits["hard_below"]:
        return Kind.HARD
    if progress < limits["easy_from"]:
        return Kind.MEDIUM
    return Kind.EASY

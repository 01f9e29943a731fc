"""Telling winnable deals from others, and easy from hard."""

from enum import StrEnum

from ...measurements import grade_limits_for
from ...rules import Game, deal
from ...solver import Budget, Cancellation, simple_results, solve


class DealKind(StrEnum):
    """What a player can ask of a new deal. The three grades are all winnable."""

    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    ANY = "any"


# It is counted in positions, so that every server agrees. It is small, so that a hint finds the same win in time.
PROOF_BUDGET = Budget(seconds=None, positions=150_000, megabytes=64)
GRADING_SEEDS = range(8)


def is_proven_winnable(game: Game, number: int, cancellation: Cancellation) -> bool:
    solution = solve(deal(game, number), PROOF_BUDGET, cancellation)
    return bool(solution.moves)


def simple_progress(game: Game, number: int) -> float:
    """How far the simple player gets in a deal, from 0 to 1. A deal is graded by this."""
    _, progress = simple_results(deal(game, number), GRADING_SEEDS)
    return progress


def grade(game: Game, number: int) -> DealKind:
    progress = simple_progress(game, number)
    limits = grade_limits_for(game)
    if progress < limits["hard_below"]:
        return DealKind.HARD
    if progress < limits["easy_from"]:
        return DealKind.MEDIUM
    return DealKind.EASY

"""Telling winnable deals from others, and easy from hard."""

from enum import StrEnum

from ...measurements import grade_limits_for
from ...rules import Game, deal
from ...solver import Budget, Cancellation, solve
from ...solver.grader import try_deal


class DealKind(StrEnum):
    """What a player can ask of a new deal. The three grades are all winnable."""

    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    ANY = "any"


# It is counted in positions, so that every server agrees. It is small, so that a hint finds the same win in time.
PROOF_BUDGET = Budget(seconds=None, positions=150_000, megabytes=64)


def is_proven_winnable(game: Game, number: int, cancellation: Cancellation) -> bool:
    solution = solve(deal(game, number), PROOF_BUDGET, cancellation)
    return bool(solution.moves)


def score_deal(game: Game, number: int, cancellation: Cancellation) -> float:
    """How well the grader does in a deal, from 0 to 1. It means nothing if it was cancelled."""
    return try_deal(deal(game, number), cancellation).score


def grade_for(game: Game, score: float) -> DealKind:
    limits = grade_limits_for(game)
    if score < limits["hard_below"]:
        return DealKind.HARD
    if score < limits["easy_from"]:
        return DealKind.MEDIUM
    return DealKind.EASY

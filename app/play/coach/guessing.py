"""The way on when no win is known, from the cards that have been seen.

Every guess ends by showing a new card or by having more cards home than at its start, and is followed to that end. A
game has only so many of either, so hints cannot go on for ever.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from ...rules import History, Move, View
from ...rules.judge import play_unchecked
from ...rules.view import has_one_layout
from ...solver import Budget, Cancellation, Verdict, fair_advice
from ...solver.search import way_to_progress
from .layouts import stand_in

# Both count positions alone, so that one view always gives one answer.
FAIR_PLAN_BUDGET = Budget(seconds=None, positions=60_000)
PROGRESS_BUDGET = Budget(seconds=None, positions=40_000)
STEPS_LOOKED_BACK = 200


class Guess(NamedTuple):
    line: tuple[Move, ...] = ()
    # It is proven that nothing more can be gained, however the unseen cards lie.
    is_dead_end: bool = False


def guess(view: View, cancellation: Cancellation) -> Guess:
    if not has_one_layout(view) and (plan := fair_advice(view, FAIR_PLAN_BUDGET, cancellation, odds=False).plan):
        return Guess(plan)
    progress = way_to_progress(stand_in(view), PROGRESS_BUDGET, cancellation)
    return Guess(progress.moves, is_dead_end=progress.verdict is Verdict.UNWINNABLE)


def leads_back(history: History, line: Sequence[Move]) -> bool:
    """Whether a line comes to a position that the game has lately been in, or that the line itself has."""
    _, *ahead = accumulate(line, play_unchecked, initial=history.position)
    lately = history.positions(since=max(0, history.cursor - STEPS_LOOKED_BACK))
    return len(set(ahead).difference(lately)) < len(ahead)

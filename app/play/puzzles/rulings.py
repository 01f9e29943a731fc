"""Answering each move in a puzzle. A move is called wrong only once it is proven to lose."""

from ...promptness import promptly
from ...rules import History
from ...rules.setups import puzzle_of
from ...solver import Verdict
from ..coach.analyst import Analyst
from ..coach.assessment import Assessment
from ..coach.review.causes import blockage_in
from ..search_pool import Urgency
from ..session.actions import KeepRuling
from ..session.notes import HINTS, AdviceKind, Notes, Ruling, as_line, as_plan
from ..session.state import Session
from .progress import first_step_of_progress


def awaits_ruling(session: Session) -> bool:
    return bool(puzzle_of(session.history.deal)) and session.history.cursor > 0 and session.notes.ruling is None


async def rule_on(analyst: Analyst, session: Session) -> KeepRuling:
    """Several moves may have come at once, so it looks at the whole game."""
    history = session.history
    notes = session.notes
    assessment = await _assess(analyst, history, notes)
    solved_at = await promptly(first_step_of_progress, history, assessment.last_winnable)
    ruling = Ruling(is_just_solved=solved_at == history.cursor, was_solved=solved_at is not None)
    verdict = assessment.verdict_at(history.cursor)
    if verdict is Verdict.UNWINNABLE:
        lost = await promptly(history.at, assessment.first_lost)
        blockage = await analyst.run(Urgency.QUICK, blockage_in, lost.position)
        ruling = ruling._replace(back_to=assessment.losing_step, blockage=blockage)
    elif verdict is Verdict.WINNABLE:
        notes = notes.but(plan=as_plan(assessment.line))

    # Advice that the player is following stays up.
    if notes.showing is AdviceKind.NONE or (notes.showing in HINTS and ruling.is_just_solved):
        notes = notes.but(showing=AdviceKind.RULING, goals=())
    return KeepRuling(notes.but(verdict=verdict, ruling=ruling), ruling.was_solved, revision=session.revision)


async def _assess(analyst: Analyst, history: History, notes: Notes) -> Assessment:
    if history.position.won or notes.verdict is Verdict.WINNABLE:
        return Assessment(history.cursor, first_lost=-1, line=tuple(as_line(notes.plan)))
    return await analyst.assess(history)

"""The coach's findings in words, for the table and for a review."""

from typing import NamedTuple

from ...play.coach.assessment import Assessment
from ...play.coach.purpose import Gain, purpose_of
from ...play.session.notes import AdviceKind, Notes
from ...play.session.state import Session
from ...rules import History, Move, Position, Status
from ...rules.history import moves_of
from ...solver import Verdict
from .language import N_
from .names import Names

_VERDICTS = {
    Verdict.WINNABLE: N_("You can still win."),
    Verdict.UNWINNABLE: N_("This game can no longer be won."),
    Verdict.UNKNOWN: N_("Not sure if you can still win."),
}
_REVIEW_VERDICTS = {
    Verdict.WINNABLE: N_("Still winnable at this point."),
    Verdict.UNWINNABLE: N_("Not winnable at this point."),
    Verdict.UNKNOWN: N_("May or may not be winnable."),
}
_GAINS_AT_ONCE = {
    Gain.TURNS_UP: N_("It reveals a card."),
    Gain.FINISHES_RUN: N_("It finishes a run."),
    Gain.EMPTIES_COLUMN: N_("It empties a column."),
    Gain.FREES_CARD: N_("It frees the %(card)s."),
    Gain.GOES_HOME: N_("You no longer need it in the columns."),
    Gain.PLAYS_WASTE: N_("It brings a waste card into play."),
    Gain.NEW_ROW: N_("It brings new cards into play."),
}
_GAINS_LATER = {
    Gain.TURNS_UP: N_("It helps reveal a card."),
    Gain.FINISHES_RUN: N_("It helps finish a run."),
    Gain.EMPTIES_COLUMN: N_("It helps empty a column."),
    Gain.FREES_CARD: N_("It helps free a card for the foundation."),
    Gain.GOES_HOME: N_("It helps get a card to the foundation."),
    Gain.PLAYS_WASTE: N_("It helps you play a card from the waste."),
    Gain.NEW_ROW: N_("It sets up the next row."),
}


class ShownAdvice(NamedTuple):
    kind: AdviceKind
    verdict: Verdict
    text: str
    # The move to play, and after a rewind the move that lost the game. Both are in notation.
    hint: str = ""
    lost_by: str = ""


def advice_shown(names: Names, session: Session, always_check: bool) -> ShownAdvice | None:
    """The advice that is on the table, if any is."""
    if session.status is Status.WON:
        return ShownAdvice(AdviceKind.NONE, Verdict.WINNABLE, text="")
    notes = session.notes
    # A player who has every move checked is told of a win that is still known, and so need not ask again.
    tell_unasked = always_check and notes.verdict is Verdict.WINNABLE
    if notes.showing is AdviceKind.NONE and not tell_unasked:
        return None
    if notes.showing in (AdviceKind.NONE, AdviceKind.CHECK) or not notes.plan:
        return ShownAdvice(AdviceKind.CHECK, notes.verdict, names.language.gettext(_VERDICTS[notes.verdict]))

    line = notes.moves
    if notes.showing is not AdviceKind.REWIND:
        text = _hint(names, session.history.position, notes, line)
        return ShownAdvice(notes.showing, notes.verdict, text, hint=str(line[0]))
    losing_move = _losing_move(session.history, notes.first_lost)
    text = _where_lost(names, session.history, losing_move, line[0])
    return ShownAdvice(notes.showing, notes.verdict, text, hint=str(line[0]), lost_by=str(losing_move or ""))


def review_comment(names: Names, step: History, assessment: Assessment) -> str:
    if step.cursor == assessment.last_winnable and step.can_redo:
        losing_move = _losing_move(step, assessment.first_lost)
        return _where_lost(names, step, losing_move, assessment.line[0])
    return names.language.gettext(_REVIEW_VERDICTS[assessment.verdict_at(step.cursor)])


def _hint(names: Names, position: Position, notes: Notes, line: list[Move]) -> str:
    _ = names.language.gettext
    move = names.move(position, line[0])
    if notes.verdict is not Verdict.WINNABLE:
        return _(_VERDICTS[notes.verdict]) + " " + _("Just a guess: %(move)s.", move=move)
    why = ""
    if purpose := purpose_of(position, line):
        gains = _GAINS_LATER if purpose.after else _GAINS_AT_ONCE
        why = _(gains[purpose.gain], card=names.card(purpose.card))
    return f"{move}. {why}"


def _losing_move(last_winnable: History, first_lost: int) -> Move | None:
    """The player's next move from the last winnable position, if the position after it is proven lost."""
    if first_lost != last_winnable.cursor + 1:
        return None
    return moves_of([last_winnable.steps[last_winnable.cursor]])[0]


def _where_lost(names: Names, last_winnable: History, losing_move: Move | None, winning_move: Move) -> str:
    _ = names.language.gettext
    position = last_winnable.position
    if losing_move is None:
        blame = _("This is the last point known to be winnable. The next is unclear, so no move is to blame.")
    else:
        number = last_winnable.move_count + 1
        blame = _("Move %(number)s lost the game: %(move)s.", number=number, move=names.move(position, losing_move))
    instead = _("This wins: %(move)s.", move=names.move(position, winning_move))
    return f"{blame} {instead}"

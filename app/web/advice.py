"""The coach's notes as the table shows them."""

from typing import NamedTuple

from ..play.notes import Advice, Notes
from ..play.purpose import Gain, purpose_of
from ..play.session import Session
from ..rules import History, Move, Position, Status
from ..rules.history import moves_of
from ..solver import Verdict
from .language import N_
from .names import Names

VERDICTS = {
    Verdict.WINNABLE: N_("You can still win."),
    Verdict.UNWINNABLE: N_("This game can no longer be won."),
    Verdict.UNKNOWN: N_("It is not known whether you can still win."),
}
_NOW = {
    Gain.TURNS_UP: N_("It turns a card up."),
    Gain.FINISHES_RUN: N_("It finishes a run."),
    Gain.EMPTIES_COLUMN: N_("It empties a column."),
    Gain.FREES_CARD: N_("It frees the %(card)s."),
    Gain.GOES_HOME: N_("The card is no longer needed on the table."),
    Gain.PLAYS_WASTE: N_("It brings a card from the waste into play."),
    Gain.NEW_ROW: N_("It brings new cards into play."),
}
_LATER = {
    Gain.TURNS_UP: N_("It leads to turning a card up."),
    Gain.FINISHES_RUN: N_("It leads to a finished run."),
    Gain.EMPTIES_COLUMN: N_("It leads to an empty column."),
    Gain.FREES_CARD: N_("It leads to freeing a card for the foundation."),
    Gain.GOES_HOME: N_("It leads to a card for the foundation."),
    Gain.PLAYS_WASTE: N_("It leads to playing a card from the waste."),
    Gain.NEW_ROW: N_("It prepares for the next deal."),
}


class Shown(NamedTuple):
    """`hint` and `lost_by` are moves in notation."""

    kind: Advice
    verdict: Verdict
    text: str
    hint: str = ""
    lost_by: str = ""


def advice_shown(names: Names, session: Session, always_verdict: bool) -> Shown | None:
    notes, _ = session.notes, names.language.gettext
    if session.status is Status.WON:
        return Shown(Advice.NONE, Verdict.WINNABLE, "")
    if notes.showing is Advice.NONE and not (always_verdict and notes.verdict is Verdict.WINNABLE):
        return None
    if notes.showing in (Advice.NONE, Advice.CHECK) or not notes.plan:
        return Shown(Advice.CHECK, notes.verdict, _(VERDICTS[notes.verdict]))
    history, line = session.history, notes.moves
    if notes.showing is Advice.REWIND:
        text, lost_by = where_lost(names, history, notes.first_lost, line[0])
        return Shown(notes.showing, notes.verdict, text, str(line[0]), lost_by)
    return Shown(notes.showing, notes.verdict, _hint(names, history.position, notes, line), str(line[0]))


def _hint(names: Names, position: Position, notes: Notes, line: list[Move]) -> str:
    _, move = names.language.gettext, names.move(position, line[0])
    if notes.verdict is not Verdict.WINNABLE:
        return _(VERDICTS[notes.verdict]) + " " + _("Only a guess: %(move)s.", move=move)
    purpose = purpose_of(position, line)
    why = _((_LATER if purpose.after else _NOW)[purpose.gain], card=names.card(purpose.card)) if purpose else ""
    return f"{move}. {why}"


def where_lost(names: Names, history: History, first_lost: int, winning: Move) -> tuple[str, str]:
    """Words for the last winnable position, and the move that lost if that is proven."""
    _ = names.language.gettext
    instead = _("This wins: %(move)s.", move=names.move(history.position, winning))
    if first_lost != history.cursor + 1:
        text = _("This is the last position proven winnable. The next is undecided, so no move is to blame.")
        return f"{text} {instead}", ""
    lost_by = moves_of([history.steps[history.cursor]])[0]
    blame = _(
        "Move %(number)s lost the game: %(move)s.",
        number=history.move_count + 1,
        move=names.move(history.position, lost_by),
    )
    return f"{blame} {instead}", str(lost_by)

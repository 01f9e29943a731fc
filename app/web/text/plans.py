"""Goals, moves and reasons in words."""

from typing import assert_never

from ...play.coach.intents import Intent, Stride
from ...play.coach.reasons import ComesFirst, Digs, Enables, IsSafe, JoinsSuit, MakesPlace, MoveReason
from ...play.session.goals import Aim, Goal
from ...rules import Game, PileKind
from .language import N_
from .prose import Writer

_GOALS = {
    Aim.TURN_UP: N_("Turn up the card under the %(card)s"),
    Aim.FREE: N_("Free the %(card)s"),
    Aim.SEND_HOME: N_("Send the %(card)s home"),
    Aim.SEND_MANY_HOME: N_("Send cards home, beginning with the %(card)s"),
    Aim.EMPTY_COLUMN: N_("Empty the column of the %(card)s"),
    Aim.FINISH_RUN: N_("Finish the run from the %(card)s"),
    Aim.BRING_IN: N_("Bring the %(card)s into play"),
    Aim.PREPARE: N_("The %(card)s can move already, but prepare first"),
    Aim.DEAL_ROW: N_("Tidy up, then deal a new row"),
}
# These two are by the kind of pile that a card goes to, when it goes on no other card.
_MOVES = {
    PileKind.FOUNDATION: N_("Put the %(card)s on its foundation."),
    PileKind.COLUMN: N_("Move the %(card)s to an empty column."),
    PileKind.CELL: N_("Move the %(card)s to a cell."),
}
_NOW_POSSIBLE = {
    PileKind.FOUNDATION: N_("Then the %(card)s can go home."),
    PileKind.COLUMN: N_("Then the %(card)s can move to an empty column."),
    PileKind.CELL: N_("Then the %(card)s can move to a cell."),
}


def goal_text(writer: Writer, goal: Goal, strides_left: int) -> str:
    """It says how much is left once the plan is under way."""
    if goal.aim is Aim.UNKNOWN:
        return ""
    if goal.aim is Aim.SEE_STOCK:
        return writer.gettext("See what the stock holds.")
    if goal.aim is Aim.DEAL_ROW and strides_left == 1:
        return writer.gettext("It is time for a new row.")
    if strides_left == goal.length:
        length = writer.ngettext("%(count)s move", "%(count)s moves", strides_left)
    else:
        length = writer.ngettext("%(count)s move left", "%(count)s moves left", strides_left)
    is_under_way = goal.aim is Aim.SEND_MANY_HOME and strides_left < goal.length
    aim = N_("Send cards home") if is_under_way else _GOALS[goal.aim]
    return f"{writer.gettext(aim, card=goal.card)}: {length}."


def move_text(writer: Writer, stride: Stride) -> str:
    """What to do next. While there are draws to make, that is all."""
    card, onto, target = stride.intent
    kinds = stride.before.game.kinds
    if card is None:
        return f"{writer.names.deal(stride.before.game)}."
    if len(stride.moves) > 1:
        return writer.gettext("Draw until the %(card)s shows.", card=card)
    comes_back = kinds[stride.move.source] is PileKind.FOUNDATION
    if onto and comes_back:
        return writer.gettext("Take the %(card)s back from its foundation, onto the %(onto)s.", card=card, onto=onto)
    if onto:
        return writer.gettext("Put the %(card)s on the %(onto)s.", card=card, onto=onto)
    if comes_back:
        return writer.gettext("Take the %(card)s back from its foundation, to an empty column.", card=card)
    return writer.gettext(_MOVES[kinds[target]], card=card)


def reason_text(writer: Writer, game: Game, stride: Stride, reason: MoveReason) -> str:
    match reason:
        case Enables(later):
            return _now_possible(writer, game, later)
        case MakesPlace(later):
            return writer.gettext("That makes a place for the %(card)s.", card=later.card)
        case Digs(card, 0):
            return writer.gettext("That uncovers the %(card)s.", card=card)
        case Digs(card, cards_left):
            return writer.ngettext(
                "That leaves %(count)s card on the %(card)s.",
                "That leaves %(count)s cards on the %(card)s.",
                cards_left,
                card=card,
            )
        case JoinsSuit():
            return writer.gettext("In one suit, they can move together.")
        case ComesFirst(later) if later.goes_home and later.card == stride.intent.onto:
            return writer.gettext("Use the %(card)s before it goes home.", card=later.card)
        case ComesFirst(later):
            return writer.gettext("Moving the %(card)s first would block this.", card=later.card)
        case IsSafe():
            return writer.gettext("You will not need it in the columns.")
        case _:
            assert_never(reason)


def _now_possible(writer: Writer, game: Game, later: Intent) -> str:
    if later.onto:
        return writer.gettext("Then the %(card)s can go on the %(onto)s.", card=later.card, onto=later.onto)
    return writer.gettext(_NOW_POSSIBLE[game.kinds[later.target]], card=later.card)

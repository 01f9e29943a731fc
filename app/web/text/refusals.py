"""Each rule that can refuse an action, in a sentence."""

from ...play.session.refusals import (
    GameNotFound,
    GameTooLong,
    NothingToTakeOver,
    NoWinKnown,
    Overtaken,
    Refusal,
    StaleRevision,
)
from ...play.session.state import Session
from ...rules import Card, Carry, Game, Match, Reason, Refused, Status, UnreadableMove, legal_moves, why_no_deal
from ...rules.cards import ACE, CARDS, card_text
from .language import N_
from .names import Names, sentence
from .quoting import excerpt

_RULES = {
    Reason.GAME_WON: N_("The game is already won."),
    Reason.NO_SUCH_PILE: N_("This game has no such pile."),
    Reason.SAME_PILE: N_("That card is already there."),
    Reason.NOT_ENOUGH_CARDS: N_("That pile does not have so many cards."),
    Reason.FACE_DOWN: N_("Face-down cards cannot be moved."),
    Reason.ONE_CARD_ONLY: N_("Only the uncovered card can be moved, one at a time."),
    Reason.NOT_A_RUN: N_("Cards move together only when they lie in order, the way the columns are built."),
    Reason.RUN_TOO_LONG: N_("That run is too long: the free cells and empty columns let you move at most %(limit)s."),
    Reason.WRONG_RANK: N_("%(card)s cannot go on %(onto)s: a card goes on one that is one rank higher."),
    Reason.WRONG_SUIT: N_("%(card)s cannot go on %(onto)s: the colours must alternate."),
    Reason.GAP_NEEDS_KING: N_("Only a king can go in an empty column."),
    Reason.HOME_ONE_AT_A_TIME: N_("Only an uncovered card can go to a foundation, one at a time."),
    Reason.HOME_OUT_OF_ORDER: N_("Foundations go up in suit from the ace, so %(card)s must wait for %(previous)s."),
    Reason.HOME_WHOLE_RUNS_ONLY: N_("Cards leave by themselves, once they lie from king down to ace in one suit."),
    Reason.NO_TAKING_BACK: N_("In this game a card on a foundation stays there."),
    Reason.CELL_HOLDS_ONE: N_("A cell holds only one card."),
    Reason.PILE_TAKES_NO_CARDS: N_("Cards cannot be put there."),
    Reason.NO_STOCK: N_("This game has no stock to draw from."),
    Reason.STOCK_EMPTY: N_("There are no cards left to draw."),
    Reason.DEAL_NEEDS_FULL_COLUMNS: N_("The stock is not dealt while a column is empty. Put a card in every column."),
    Reason.TOO_FEW_TO_DEAL: N_(
        "Too few cards remain to fill every column, so the stock cannot be dealt. "
        "Undo until the last finished run is back, and deal before you finish it."
    ),
    Reason.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    Reason.NOTHING_TO_REDO: N_("There is nothing to redo."),
    Reason.DECISIONS_REMAIN: N_("The game cannot be finished yet: there are still moves to choose."),
    Reason.NOTHING_GOES_HOME: N_("No card can go to a foundation just now."),
    Reason.NOTHING_IS_SAFE: N_("No card is certainly safe to send to a foundation just now."),
    Reason.HOME_NOT_OFFERED: N_("In this game cards are not sent to the foundations in one go."),
}
NOTHING_TO_TAKE_OVER = N_("The game is won at that move, so there is nothing to take over. Go back a move or more.")


def rule_for(game: Game, reason: Reason) -> str:
    if reason is Reason.WRONG_RANK and game.tableau.build.either_way:
        return N_("%(card)s cannot go on %(onto)s: a card goes on one that is one rank higher or lower.")
    if reason is Reason.WRONG_SUIT and game.tableau.build.match is Match.SAME_SUIT:
        return N_("%(card)s cannot go on %(onto)s: they must be of the same suit.")
    if reason is Reason.NOT_A_RUN and game.tableau.carry is Carry.SUIT_RUN:
        return N_("Cards move together only when they run down in one suit.")
    return _RULES[reason]


def explain(names: Names, game: Game, refusal: Refusal) -> str:
    _ = names.language.gettext
    match refusal:
        case Refused():
            return _explain_rule(names, game, refusal)
        case UnreadableMove():
            return _("“%(text)s” is not a move. Moves look like t3-t5, t3-t5x4 or t3-f.", text=excerpt(refusal.text))
        case GameNotFound():
            return _(
                "This browser’s cookie was cleared, blocked or signed out, so your game cannot be found. "
                "Unless you deleted your data, a code from your other device or your recovery key brings it back."
            )
        case Overtaken():
            moved_on = _("The game had moved on: in another tab, on another device or by a step whose answer was lost.")
            kept = _("The moves that you made here are kept as an attempt of their own.")
            return f"{moved_on} {kept}" if refusal.kept_as else moved_on
        case NothingToTakeOver():
            return _(NOTHING_TO_TAKE_OVER)
        case StaleRevision():
            return _("The game had moved on, perhaps in another tab, so nothing was played. This is how it stands now.")
        case GameTooLong():
            return _("A game can have at most %(limit)s moves. Undo or restart to go on.", limit=refusal.limit)
        case NoWinKnown():
            if refusal.lost_from_start:
                return _("This deal could never be won, so you did nothing wrong.")
            return _("No position in this game is proven winnable, so there is nowhere to go back to.")


def why_stuck(names: Names, session: Session) -> str:
    """Why a game that still has legal moves is stuck. It is empty for any other game."""
    if session.status is not Status.STUCK:
        return ""
    _ = names.language.gettext
    position = session.history.position
    if why_no_deal(position) is Reason.TOO_FEW_TO_DEAL:
        return _(rule_for(position.game, Reason.TOO_FEW_TO_DEAL))
    if legal_moves(position):
        return _("There are still moves, but none of them leads anywhere.")
    return ""


def _explain_rule(names: Names, game: Game, refusal: Refused) -> str:
    text = names.language.gettext(
        rule_for(game, refusal.reason),
        card=names.card(refusal.card),
        onto=names.card(refusal.onto),
        previous=names.card(previous_in_suit(refusal.card)),
        limit=refusal.limit,
    )
    return sentence(text)


def previous_in_suit(card: Card | None) -> Card | None:
    if card is None or card.rank == ACE:
        return None
    return CARDS[card_text(card.rank - 1, card.suit)]

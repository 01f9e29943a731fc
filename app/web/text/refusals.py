"""Each rule that can refuse an action, in a sentence."""

from ...play.session.refusals import (
    CardNotLeft,
    CardNotNamed,
    CardsUnknown,
    GameNotFound,
    GameTooLong,
    NothingToName,
    NothingToTakeOver,
    NoWinKnown,
    Overtaken,
    Refusal,
    StaleRevision,
)
from ...play.session.state import Session
from ...rules import (
    Card,
    Carry,
    Game,
    Gap,
    Match,
    PileKind,
    Reason,
    Refused,
    Status,
    UnreadableMove,
    legal_moves,
    why_no_deal,
)
from ...rules.cards import ACE, CARDS, KING, card_text
from ...rules.mechanics import BuildOnOne, BuildOnWaste, DrawToWaste, UpFromDealtRank
from .language import N_
from .names import Names, has_discards, sentence
from .quoting import excerpt

_RULES = {
    Reason.GAME_WON: N_("The game is already won."),
    Reason.NO_SUCH_PILE: N_("This game has no such pile."),
    Reason.SAME_PILE: N_("That card is already there."),
    Reason.NOT_ENOUGH_CARDS: N_("That pile has too few cards."),
    Reason.FACE_DOWN: N_("Face-down cards cannot be moved."),
    Reason.ONE_CARD_ONLY: N_("You can only move one uncovered card at a time."),
    Reason.NOT_A_RUN: N_("Cards can only move together when they form a run."),
    Reason.RUN_TOO_LONG: N_("That run is too long: with your free cells and empty columns, the limit is %(limit)s."),
    Reason.WRONG_RANK: N_("%(card)s cannot go on %(onto)s: it needs a card one rank higher."),
    Reason.WRONG_SUIT: N_("%(card)s cannot go on %(onto)s: the colours must alternate."),
    Reason.GAP_NEEDS_KING: N_("Only a king can go in an empty column."),
    Reason.HOME_ONE_AT_A_TIME: N_("Foundations take one uncovered card at a time."),
    Reason.HOME_OUT_OF_ORDER: N_("Foundations go up in suit from the ace: play %(previous)s before %(card)s."),
    Reason.HOME_WHOLE_RUNS_ONLY: N_("A run is cleared automatically once it goes from king to ace in one suit."),
    Reason.NO_TAKING_BACK: N_("In this game, cards stay on the foundations."),
    Reason.CELL_HOLDS_ONE: N_("A cell holds only one card."),
    Reason.PILE_TAKES_NO_CARDS: N_("Cards cannot be put there."),
    Reason.NO_STOCK: N_("This game has no stock to draw from."),
    Reason.STOCK_EMPTY: N_("There are no cards left to draw."),
    Reason.DEAL_NEEDS_FULL_COLUMNS: N_("Fill every empty column before you deal from the stock."),
    Reason.TOO_FEW_TO_DEAL: N_(
        "You cannot deal: there are too few cards left to fill every column. "
        "Undo your last finished run, and deal before you finish it."
    ),
    Reason.NOTHING_TO_UNDO: N_("Nothing to undo."),
    Reason.NOTHING_TO_REDO: N_("Nothing to redo."),
    Reason.DECISIONS_REMAIN: N_("Too early to finish: you still have moves to choose."),
    Reason.NOTHING_GOES_HOME: N_("No cards can be sent home right now."),
    Reason.NOTHING_IS_SAFE: N_("No cards are safe to send home right now."),
    Reason.HOME_NOT_OFFERED: N_("Send home is not available in this game."),
    Reason.NO_BUILDING: N_("In this game, cards are not put on one another in the tableau."),
    Reason.GAP_STAYS_EMPTY: N_("In this game, an empty column stays empty."),
    Reason.ONE_CARD_OR_WHOLE_COLUMN: N_("You can move one card or a whole column, but not part of a column."),
    Reason.NO_PASSES_LEFT: N_("You have used all your passes through the stock."),
    Reason.NO_FOUNDATIONS: N_("This game has no foundations. Play cards onto the waste."),
    Reason.HOME_NEEDS_FIRST_RANK: N_("%(card)s must wait: in this deal, its foundation starts with the %(onto)s."),
    Reason.NOT_NEXT_IN_RANK: N_("%(card)s cannot go on %(onto)s: it must be one rank higher or lower."),
    Reason.WASTE_CARDS_STAY: N_("In this game, cards stay on the waste."),
    Reason.COVERED: N_("That card is covered. Clear the cards that lie over it first."),
    Reason.NOT_A_PAIR: N_("%(card)s and %(onto)s do not add up to 13."),
    Reason.NEEDS_A_PARTNER: N_("%(card)s needs a free card that makes 13 with it. Only a king leaves alone."),
    Reason.STOCK_CANNOT_LEAD: N_(
        "The stock’s card leaves only when another is put on it. Draw a king to the waste first."
    ),
    Reason.NOT_OUTRANKED: N_(
        "%(card)s leaves only when another column ends in a higher card of its suit. Aces are highest, and stay."
    ),
}
NAME_IT_FIRST = N_("First say which card has turned up.")
NOTHING_TO_TAKE_OVER = N_("The game is already won here, so there is nothing to take over. Go back a move first.")


def rule_for(game: Game, reason: Reason) -> str:
    return _in_the_tableau(game, reason) or _elsewhere(game, reason) or _RULES[reason]


def _in_the_tableau(game: Game, reason: Reason) -> str | None:
    """The words for a rule of the tableau, where this game's is not the usual one."""
    tableau = game.tableau
    match reason:
        case Reason.WRONG_RANK if tableau.build.either_way:
            return N_("%(card)s cannot go on %(onto)s: it needs a card one rank higher or lower.")
        case Reason.WRONG_RANK if tableau.build.wraps:
            return N_("%(card)s cannot go on %(onto)s: it needs a card one rank higher, and a king needs an ace.")
        case Reason.WRONG_SUIT if tableau.build.match is Match.SAME_SUIT:
            return N_("%(card)s cannot go on %(onto)s: they must be the same suit.")
        case Reason.WRONG_SUIT if tableau.build.match is Match.OTHER_SUIT:
            return N_("%(card)s cannot go on %(onto)s: they must be different suits.")
        case Reason.NOT_A_RUN if tableau.carry is Carry.SUIT_RUN:
            return N_("Cards move together only in order and in one suit.")
        case Reason.RUN_TOO_LONG if tableau.gap is not Gap.ANY_CARD:
            return N_("That run is too long: with your free cells, the limit is %(limit)s.")
        case Reason.ONE_CARD_ONLY if not tableau.builds:
            return _RULES[Reason.COVERED]
        case Reason.GAP_STAYS_EMPTY if game.piles_of(PileKind.PLACE):
            return N_("In this game, an empty place stays empty.")
    return None


def _elsewhere(game: Game, reason: Reason) -> str | None:
    """The same for the stock, the waste and the foundations."""
    passes = game.stock_rule.passes if isinstance(game.stock_rule, DrawToWaste) else None
    match reason:
        case Reason.NO_PASSES_LEFT if passes == 1:
            return N_("The stock is used up: this game allows only one pass through it.")
        case Reason.NO_PASSES_LEFT if passes == 3:
            return N_("The stock is used up: you have had all three passes through it.")
        case Reason.HOME_OUT_OF_ORDER if isinstance(game.foundation_rule, UpFromDealtRank):
            return N_("Foundations go up in suit, with the ace after the king: play %(previous)s before %(card)s.")
        case Reason.NO_TAKING_BACK if has_discards(game):
            return N_("Discarded cards are out of the game.")
        case Reason.NO_TAKING_BACK if len(game.piles_of(PileKind.FOUNDATION)) == 1:
            return N_("In this game, cards stay on the foundation.")
        case Reason.NOT_NEXT_IN_RANK if _stops_at_the_king(game):
            return N_(
                "%(card)s cannot go on %(onto)s: it must be one rank higher or lower. Kings and aces do not meet."
            )
    return None


def _stops_at_the_king(game: Game) -> bool:
    """Whether the one pile that the game builds on keeps the king and the ace apart."""
    return any(isinstance(rule, BuildOnWaste | BuildOnOne) and not rule.build.wraps for rule in game.pile_rules)


def explain(names: Names, game: Game, refusal: Refusal) -> str:
    _ = names.language.gettext
    match refusal:
        case Refused():
            return _explain_rule(names, game, refusal)
        case UnreadableMove():
            return _("“%(text)s” is not a move. Moves look like t3-t5, t3-t5x4 or t3-f.", text=excerpt(refusal.text))
        case GameNotFound():
            return _(
                "Your game cannot be found: cookies were cleared or blocked, or you were signed out. "
                "Unless you deleted your data, your recovery key or a code from another device brings it back."
            )
        case Overtaken():
            moved_on = _("The game changed in another tab, on another device or while the connection was down.")
            kept = _("Your moves here were saved as a separate attempt.")
            return f"{moved_on} {kept}" if refusal.kept_as else moved_on
        case NothingToTakeOver():
            return _(NOTHING_TO_TAKE_OVER)
        case StaleRevision():
            return _("The game has changed, perhaps in another tab, so nothing was played. You are now up to date.")
        case GameTooLong():
            return _("You have hit the %(limit)s-move limit. Undo or restart to go on.", limit=refusal.limit)
        case CardNotNamed():
            return _(NAME_IT_FIRST)
        case CardNotLeft() if refusal.pile:
            return _(
                "The %(card)s is on the table already: %(pile)s. If that was a slip, undo to where it turned up and "
                "press “Wrong card?”.",
                card=names.cards[refusal.text],
                pile=names.pile(game, refusal.pile),
            )
        case CardNotLeft():
            return _(
                "“%(text)s” is not a card of this game. Write its rank and suit, such as 7C or 10h.",
                text=excerpt(refusal.text),
            )
        case NothingToName():
            return _("There is no card to name or to change just now.")
        case CardsUnknown():
            return _("That depends on the cards that are still unknown. Hint goes by those that you have told.")
        case NoWinKnown():
            if refusal.lost_from_start:
                return _("This deal was never winnable, so you did nothing wrong.")
            return _("No point in this game is known to be winnable, so there is none to go back to.")


def why_stuck(names: Names, session: Session) -> str:
    """Why a game that still has legal moves is stuck. It is empty for any other game."""
    if session.status is not Status.STUCK:
        return ""
    _ = names.language.gettext
    position = session.history.position
    if why_no_deal(position) is Reason.TOO_FEW_TO_DEAL:
        return _(rule_for(position.game, Reason.TOO_FEW_TO_DEAL))
    if legal_moves(position):
        return _("There are moves left, but none of them help.")
    return ""


def _explain_rule(names: Names, game: Game, refusal: Refused) -> str:
    text = names.language.gettext(
        rule_for(game, refusal.reason),
        card=names.card(refusal.card),
        onto=names.card(refusal.onto),
        previous=names.card(previous_in_suit(game, refusal.card)),
        limit=refusal.limit,
    )
    return sentence(text)


def previous_in_suit(game: Game, card: Card | None) -> Card | None:
    """The card that goes home just before this one."""
    if card is None:
        return None
    if card.rank != ACE:
        return CARDS[card_text(card.rank - 1, card.suit)]
    return CARDS[card_text(KING, card.suit)] if isinstance(game.foundation_rule, UpFromDealtRank) else None

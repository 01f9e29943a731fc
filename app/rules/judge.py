"""Playing a move: the rule of its source picks the cards up, and the rule of its target takes them or refuses."""

from .cards import Card
from .notation import DEAL, Move
from .piles import HOME, PileKind, PileSpec
from .position import Position
from .refusals import Reason, Refused


def play(position: Position, move: Move | str) -> Position:
    """The position after a move. Raises `UnreadableMove` or `Refused`."""
    if isinstance(move, str):
        move = Move.parse(move)
    game = position.game
    # `position.won` and `source_pile` are written out here, because replaying its line is much of a short solve.
    if game.goal.is_reached(position):
        raise Refused(Reason.GAME_WON)
    if move == DEAL:
        if reason := game.stock_rule.why_no_deal(position):
            raise Refused(reason)
        after = game.stock_rule.deal(position)
    else:
        source = game.piles.get(move.source) or _named_foundation(position, move)
        target_rule = game.target_rules.get(move.target)
        if target_rule is None:
            raise Refused(Reason.NO_SUCH_PILE)
        cards = source.rule.pick_up(position, source, move)
        target_rule.check_drop(position, source, move, cards)
        after = target_rule.drop(position, source, move)
    return after_automatic_moves(after) if game.automatic_rules else after


def play_unchecked(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal, such as a stored one. It is quicker than `play`."""
    game = position.game
    if move == DEAL:
        after = game.stock_rule.deal(position)
    else:
        after = game.target_rules[move.target].drop(position, source_pile(position, move), move)
    return after_automatic_moves(after) if game.automatic_rules else after


def why_no_deal(position: Position) -> Reason | None:
    """The rule that forbids `deal` now, if any does."""
    return position.game.stock_rule.why_no_deal(position)


def source_pile(position: Position, move: Move) -> PileSpec:
    """The pile that a move takes its cards from. Raises `Refused` if the game has no such pile."""
    return position.game.piles.get(move.source) or _named_foundation(position, move)


def leading_card(position: Position, move: Move) -> Card:
    """The card of a move that must fit its target. Any others lie on it."""
    return position[source_pile(position, move).name][-move.size]


def _named_foundation(position: Position, move: Move) -> PileSpec:
    """The foundation that `fH` means. With two decks, that is the last one of hearts whose top card fits the target."""
    game = position.game
    of_suit = [name for name, suit in game.foundation_suits.items() if HOME + suit == move.source]
    if not of_suit:
        raise Refused(Reason.NO_SUCH_PILE)
    filled = [name for name in of_suit if position[name]]
    target = position[move.target] if game.kinds.get(move.target) is PileKind.COLUMN else ()
    fitting = [name for name in filled if game.tableau.fits(position[name][-1], target)]
    # If none fits, the nearest miss is judged, so that the refusal names the rule that the player ran into.
    return game.piles[(fitting or filled or of_suit)[-1]]


def after_automatic_moves(position: Position) -> Position:
    for rule in position.game.automatic_rules:
        position = rule.after_move(position)
    return position

"""Moves as a person thinks of them: this card goes on that one, wherever the two happen to lie."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...rules import DEAL, HOME, RESERVE, STOCK, WASTE, Card, Game, History, Move, PileKind, Position, Refused, play
from ...rules.judge import leading_card, play_unchecked
from ...rules.mechanics import BuildOnOne
from ...rules.notation import moves_of


class Intent(NamedTuple):
    # The card that leads the move, or None for `deal`.
    card: Card | None = None
    # The card that it is built on or paired with. Without one, it goes home or to an empty pile.
    onto: Card | None = None
    # The pile that it goes to, as a move names it.
    target: str = ""

    @property
    def goes_home(self) -> bool:
        return self.target == HOME


class Stride(NamedTuple):
    """What a hint counts as one move: a card's move, with the draws that bring the card to the top of the waste.

    A row that is dealt is a stride too, and so is a series of draws that serves no move. Where nothing is built in the
    tableau, when to draw is much of the game, so there each draw is a stride of its own.
    """

    moves: tuple[Move, ...]
    intent: Intent
    # The positions on either side of the last of the moves.
    before: Position
    after: Position

    @property
    def move(self) -> Move:
        return self.moves[-1]

    @property
    def deals_row(self) -> bool:
        return self.move == DEAL and not self.before.game.deal_is_a_draw

    @property
    def spends_draw(self) -> bool:
        """Whether it only draws, from a stock that does not come round for free."""
        return self.move == DEAL and self.before.game.deal_is_a_draw and not self.before.game.stock_rule.cycles

    @property
    def taken_from_reserve(self) -> Card | None:
        """The card that leaves the reserve, whether it is played or fills a column by itself."""
        if RESERVE not in self.before.game.piles or self.after[RESERVE] == self.before[RESERVE]:
            return None
        return self.before[RESERVE][-1]

    @property
    def turns_up(self) -> bool:
        return self.after.hidden != self.before.hidden

    @property
    def shows_new_cards(self) -> bool:
        if self.turns_up or self.deals_row or self.spends_draw or self.taken_from_reserve:
            return True
        # Taking a face-up stock's card shows the next.
        return self.move.target == STOCK


def intent_of(position: Position, move: Move) -> Intent:
    if move == DEAL:
        return Intent()
    card = leading_card(position, move)
    if move.target != HOME:
        pile = position[move.target]
    else:
        # Only where the foundation takes any suit does it matter to a player which card lies there.
        pile = position.foundations[0] if isinstance(position.game.foundation_rule, BuildOnOne) else ()
    return Intent(card, pile[-1] if pile else None, move.target)


def strides_of(position: Position, line: Iterable[Move]) -> Iterator[Stride]:
    folds_draws = position.game.deal_is_a_draw and position.game.tableau.builds
    draws: Stride | None = None
    for move in line:
        after = play_unchecked(position, move)
        is_draw = move == DEAL and folds_draws
        if draws and not is_draw and move.source != WASTE:
            yield draws
            draws = None
        moves = (*draws.moves, move) if draws else (move,)
        stride = Stride(moves, intent_of(position, move), position, after)
        draws = stride if is_draw else None
        if not is_draw:
            yield stride
        position = after
    if draws:
        yield draws


def through_draws(game: Game, moves: Iterable[Move]) -> list[Move]:
    """The first move that decides anything, with the draws before it. Draws do unless the stock cycles."""
    taken = []
    for move in moves:
        taken.append(move)
        if move != DEAL or not game.stock_rule.cycles:
            break
    return taken


def cursor_after_choice(history: History, cursor: int) -> int:
    """Where the step at a cursor ends. A draw that decides nothing yet goes on to the move that follows."""
    first_moves = (moves_of([step])[0] for step in history.steps[cursor:])
    return cursor + len(through_draws(history.game, first_moves))


def moves_in(strides: Iterable[Stride]) -> list[Move]:
    return [move for stride in strides for move in stride.moves]


def up_to_new_cards(strides: Iterable[Stride]) -> Iterator[Stride]:
    """The strides up to the first that shows a new card. Those after it could give that card away."""
    for stride in strides:
        yield stride
        if stride.shows_new_cards:
            return


def stride_for(position: Position, intent: Intent) -> Stride | None:
    """The intent as a legal move in this position, if it is one."""
    move = _move_for(position, intent)
    if move is None:
        return None
    try:
        after = play(position, move)
    except Refused:
        return None
    # A move from the foundations names only a suit, and so may mean the card's twin.
    played = intent_of(position, move)
    return Stride((move,), played, position, after) if played.card == intent.card else None


def is_possible(position: Position, intent: Intent) -> bool:
    return stride_for(position, intent) is not None


def joins_suit_for_good(strides: Sequence[Stride]) -> bool:
    """Whether the first stride puts a card on the next of its suit, where it did not lie, and no other takes it off."""
    first, *later = strides
    card, onto, _ = first.intent
    if not card or not onto or onto.suit != card.suit:
        return False
    left_behind = first.before[first.move.source][: -first.move.size]
    lay_face_up = len(left_behind) > first.before.face_down(first.move.source)
    if lay_face_up and left_behind[-1].code == onto.code:
        return False
    return all(stride.intent.card != card for stride in later)


def replayed(position: Position, strides: Iterable[Stride]) -> list[Stride] | None:
    """The same draws and intents from another position, or None if one of them is not legal there."""
    played = []
    for stride in strides:
        draws = stride.moves[:-1]
        try:
            for draw in draws:
                position = play(position, draw)
        except Refused:
            return None
        last = stride_for(position, stride.intent)
        # Another empty pile would do for this move, but the line may be keeping it free.
        if last is None or (not stride.intent.onto and last.intent != stride.intent):
            return None
        played.append(last._replace(moves=(*draws, last.move)))
        position = last.after
    return played


def cards_on(position: Position, card: Card) -> int | None:
    """How many cards lie on a card, or None if it is not in the tableau."""
    for pile, cards in zip(position.game.piles.values(), position.columns, strict=False):
        if card in cards:
            from_other_places = sum(len(position[name]) for name in pile.rule.covering(pile))
            return len(cards) - 1 - cards.index(card) + from_other_places
    return None


def _move_for(position: Position, intent: Intent) -> Move | None:
    card = intent.card
    if card is None:
        return DEAL
    target = _target_for(position, intent)
    if target is None:
        return None
    for pile, cards in zip(position.game.piles.values(), position.piles, strict=True):
        if card in cards:
            source = HOME + card.suit if pile.kind is PileKind.FOUNDATION else pile.name
            return Move(source, target, len(cards) - cards.index(card))
    return None


def _target_for(position: Position, intent: Intent) -> str | None:
    game = position.game
    if intent.onto:
        rule = game.target_rules[intent.target]
        for name, cards in zip(game.pile_names, position.piles, strict=True):
            if cards[-1:] == (intent.onto,) and game.target_rules[name] is rule:
                return HOME if game.kinds[name] is PileKind.FOUNDATION else name
        return None
    if intent.goes_home or not position[intent.target]:
        return intent.target
    # One empty column or cell will do as well as another.
    return next((pile.name for pile in game.piles_of(game.kinds[intent.target]) if not position[pile.name]), None)

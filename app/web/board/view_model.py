"""The board's view model: an entry for each pile, and the number and the choices of each card."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ...rules import (
    DEAL,
    HOME,
    Card,
    Game,
    Gap,
    Move,
    PileKind,
    PileSpec,
    Position,
    moves_by_card,
    sensible_moves,
    shuffled,
    why_no_deal,
)
from ...rules.cards import card_text
from ...rules.mechanics import StockRule, UpFromDealtRank
from ...rules.setups import Setup, Start

FACE_DOWN = "down"

# The signs that are drawn in a pile's place, by their ids in `templates/art/deck.svg`. A suit's letter is one too.
_CLOSED_MARK = "closed"
_EMPTY_COLUMN_MARKS = {Gap.KING: "rank-K", Gap.NOTHING: _CLOSED_MARK}
_TURN_OVER_MARK = "turn-over"


class Choices(NamedTuple):
    """What a card can do, in notation. The last two are for a table that release 0.1 served and that is still open."""

    # All its legal moves, with spaces between them.
    moves: str
    # Its one sensible move, if it has only one.
    click: str
    # The foundation that would take it, if any.
    home: str


class PileView(NamedTuple):
    name: str
    size: int
    face_down: int
    mark: str
    # For the stock: its legal move, if it has one, the piles that its cards are dealt to, and the counted redeals.
    moves: str = ""
    deals: str = ""
    redeals: int = 0
    # For an empty foundation that does not start at the ace: the code of the card that it starts with.
    first_card: str = ""


@lru_cache(maxsize=1024)
def serials(game: Game, deal: Start) -> Mapping[Card, int]:
    """A number for each card that stays the same all game and says nothing of its face: its place in the deal."""
    cards = chain(*deal.position.piles) if isinstance(deal, Setup) else reversed(shuffled(game, deal))
    return {card: serial for serial, card in enumerate(cards)}


def choices_by_card(position: Position) -> dict[Card, Choices]:
    return {card: _choices(position, card, moves) for card, moves in moves_by_card(position).items()}


def cards_showing(game: Game, pile: PileSpec) -> int:
    """At most so many cards at the top of a pile can be seen."""
    match pile.kind:
        case PileKind.COLUMN:
            return len(game.pack)
        case PileKind.FOUNDATION | PileKind.CELL | PileKind.RESERVE | PileKind.PLACE:
            return 1
        case PileKind.STOCK:
            return game.stock_rule.stock_cards_showing
        case PileKind.WASTE:
            return game.stock_rule.waste_cards_showing


def _choices(position: Position, card: Card, moves: list[Move]) -> Choices:
    sensible = sensible_moves(position, moves)
    click = str(sensible[0]) if len(sensible) == 1 else ""
    home = position.foundation_for(card) if moves[0].target == HOME else None
    return Choices(" ".join(map(str, moves)), click, home or "")


def pile_views(position: Position) -> list[PileView]:
    column_mark = _EMPTY_COLUMN_MARKS.get(position.game.tableau.gap, "")
    views = []
    for pile, cards in zip(position.game.piles.values(), position.piles, strict=True):
        if pile.kind is PileKind.COLUMN:
            views.append(PileView(pile.name, len(cards), position.hidden[pile.index], column_mark))
        elif pile.kind is PileKind.STOCK:
            views.append(_stock_view(position, pile))
        elif pile.kind is PileKind.FOUNDATION:
            first_card = "" if cards else _first_card(position, pile)
            views.append(PileView(pile.name, len(cards), 0, pile.suit, first_card=first_card))
        else:
            views.append(PileView(pile.name, len(cards), position.face_down_in(pile), ""))
    return views


def _first_card(position: Position, foundation: PileSpec) -> str:
    rule = position.game.foundation_rule
    return card_text(rule.first_rank(position), foundation.suit) if isinstance(rule, UpFromDealtRank) else ""


def _stock_view(position: Position, stock: PileSpec) -> PileView:
    game = position.game
    size = len(position[stock.name])
    can_deal = not position.won and not why_no_deal(position)
    return PileView(
        name=stock.name,
        size=size,
        face_down=position.face_down_in(stock),
        mark=_stock_mark(game.stock_rule, can_deal),
        moves=str(DEAL) if can_deal else "",
        deals=" ".join(game.stock_rule.targets(game)),
        redeals=position.redeals,
    )


def _stock_mark(rule: StockRule, can_deal: bool) -> str:
    """The sign in an empty stock's place. A stock that deals only to full columns, as in Spider, has none."""
    if rule.cycles or (rule.refills_from and can_deal):
        return _TURN_OVER_MARK
    return "" if rule.needs_full_columns else _CLOSED_MARK

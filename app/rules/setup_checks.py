"""Whether a game can have a position. The judge and the solver take all of this for granted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from .cards import ACE, CARDS, KING, Card, card_text
from .dealing import deal
from .game import Game
from .judge import after_automatic_moves
from .mechanics import BuildOnWaste, UpFromDealtRank, UpInSuit, WholeRuns
from .piles import STOCK, WASTE, PileKind, PileSpec
from .position import Position
from .setups import with_made_up_cards
from .view import View, cards_seen

# A pile as card codes, which do not tell twins apart. None is an unknown card.
CodePile = Sequence[str | None]


class Flaw(Enum):
    TOO_MANY_CARDS = auto()
    NONE_FACE_DOWN = auto()
    TOP_FACE_DOWN = auto()
    UNKNOWN_FACE_UP = auto()
    # A place is empty although a card still lies over it.
    GONE_FROM_UNDER = auto()
    BAD_FOUNDATION = auto()
    NO_FIRST_RANK = auto()
    TOO_MANY_REDEALS = auto()
    # A card would have moved or turned up by itself.
    NOT_AT_REST = auto()
    WON = auto()


class Impossible(NamedTuple):
    flaw: Flaw
    pile: str = ""
    # The most cards or redeals that there could be.
    limit: int = 0


def view_of(game: Game, piles: Iterable[CodePile], hidden: Iterable[int], redeals: int = 0) -> View:
    """Twins are numbered in the order in which they come. No code may come more often than the pack has it."""
    copies = Counter[str]()

    def next_copy(code: str) -> Card:
        copies[code] += 1
        return CARDS[card_text(CARDS[code].rank, CARDS[code].suit, copies[code])]

    cards = tuple(tuple(next_copy(code) if code else None for code in pile) for pile in piles)
    return View(game, cards, tuple(hidden), redeals)


def codes_in(view: View | Position) -> list[CodePile]:
    return [[card.code if card else None for card in pile] for pile in view.piles]


def run_from(first: str, length: int) -> list[str]:
    """The codes of a foundation that starts with this card. The ace follows the king."""
    card = CARDS[first]
    return [card_text((card.rank + step - ACE) % KING + ACE, card.suit) for step in range(length)]


def has_foundation_runs(game: Game) -> bool:
    """Whether each foundation is one suit in order, so that its first card and its height say it all."""
    return isinstance(game.foundation_rule, UpInSuit | WholeRuns)


@cache
def any_opening(game: Game) -> Position:
    """It stands for the shape of every deal."""
    return deal(game, 1)


@cache
def capacity(game: Game, name: str) -> int:
    """The most cards that a pile can ever hold."""
    opening = any_opening(game)
    match game.kinds[name]:
        case PileKind.CELL | PileKind.PLACE:
            return 1
        case PileKind.FOUNDATION if has_foundation_runs(game):
            return KING
        case PileKind.COLUMN if not game.tableau.builds and name not in game.stock_rule.targets(game):
            return len(opening[name])
        case PileKind.RESERVE | PileKind.STOCK:
            return len(opening[name])
        case PileKind.WASTE if not isinstance(game.stock_rule, BuildOnWaste):
            return len(opening[STOCK]) + len(opening[WASTE])
    return len(game.pack)


def flaws_in(view: View) -> Iterator[Impossible]:
    """The view must have a place for each card of the pack, and no card twice."""
    game = view.game
    position = with_made_up_cards(view)
    for pile in game.piles.values():
        yield from _flaws_in_pile(position, pile)
    yield from _flaws_in_stock(position)
    yield from _flaws_in_foundations(position)

    in_sight = cards_seen([position]).intersection(view.unseen_cards)
    for name, cards in zip(game.pile_names, position.piles, strict=True):
        if not in_sight.isdisjoint(cards):
            yield Impossible(Flaw.UNKNOWN_FACE_UP, name)
    if position.won:
        yield Impossible(Flaw.WON)
    elif after_automatic_moves(position) != position:
        yield Impossible(Flaw.NOT_AT_REST)


def _flaws_in_pile(position: Position, pile: PileSpec) -> Iterator[Impossible]:
    game = position.game
    size = len(position[pile.name])
    face_down = position.face_down(pile.name)
    is_covered = any(position[cover] for cover in pile.rule.covering(pile))
    if size > capacity(game, pile.name):
        yield Impossible(Flaw.TOO_MANY_CARDS, pile.name, capacity(game, pile.name))
    if face_down and not game.hides_cards_in_tableau:
        yield Impossible(Flaw.NONE_FACE_DOWN, pile.name)
    elif face_down and face_down == size and not is_covered:
        yield Impossible(Flaw.TOP_FACE_DOWN, pile.name)
    if is_covered and not size:
        yield Impossible(Flaw.GONE_FROM_UNDER, pile.name)


def _flaws_in_stock(position: Position) -> Iterator[Impossible]:
    game = position.game
    most_redeals = game.stock_rule.redeals_left(any_opening(game)) or 0
    if position.redeals > most_redeals:
        yield Impossible(Flaw.TOO_MANY_REDEALS, limit=most_redeals)
    if WASTE in game.piles:
        room = capacity(game, WASTE) - len(position[WASTE])
        if 0 <= room < len(position[STOCK]) <= capacity(game, STOCK):
            yield Impossible(Flaw.TOO_MANY_CARDS, STOCK, room)


def _flaws_in_foundations(position: Position) -> Iterator[Impossible]:
    game = position.game
    rule = game.foundation_rule
    if isinstance(rule, UpFromDealtRank) and not position.cards_home:
        yield Impossible(Flaw.NO_FIRST_RANK)
    runs_home = position.cards_home // KING
    for pile, cards in zip(game.piles_of(PileKind.FOUNDATION), position.foundations, strict=True):
        if not cards:
            continue
        codes = [card.code for card in cards]
        if isinstance(rule, UpInSuit):
            is_right = codes == run_from(card_text(rule.first_rank(position), pile.suit), len(cards))
        elif isinstance(rule, WholeRuns):
            is_right = codes == run_from(card_text(ACE, cards[0].suit), KING) and pile.number <= runs_home
        else:
            is_right = not any(map(game.goal.keeps, cards))
        if not is_right:
            yield Impossible(Flaw.BAD_FOUNDATION, pile.name)

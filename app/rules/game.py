"""The fields that define a game, and what follows from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from .cards import CARDS, DECK, KING, SUITS, Card, Pile, card_text

STOCK, WASTE, HOME = "s", "w", "f"


class Match(Enum):
    """How the suits of two neighbouring cards must relate."""

    ANY_SUIT = "any suit"
    SAME_SUIT = "same suit"
    OTHER_COLOUR = "other colour"


@dataclass(frozen=True)
class Build:
    """Which card may lie on which: one rank lower, or with `either_way` one lower or higher."""

    match: Match
    either_way: bool = False

    def ranks_fit(self, card: Card, onto: Card) -> bool:
        return onto.rank - card.rank == 1 or (self.either_way and card.rank - onto.rank == 1)

    def suits_fit(self, card: Card, onto: Card) -> bool:
        if self.match is Match.SAME_SUIT:
            return card.suit == onto.suit
        return self.match is Match.ANY_SUIT or card.red != onto.red

    @cached_property
    def takes(self) -> Mapping[str, tuple[str, ...]]:
        """For each card's code, the codes of the cards that may lie on it."""
        return {
            onto.code: tuple(card.code for card in DECK if self.ranks_fit(card, onto) and self.suits_fit(card, onto))
            for onto in DECK
        }


class Carry(Enum):
    """What moves together."""

    ONE_CARD = "one card"
    ANY_GROUP = "any group"
    RUN = "a run, as the game builds"
    SUIT_RUN = "a run down in one suit"


class Gap(Enum):
    """What may fill an empty column."""

    KING = "king"
    ANY_CARD = "any card"


class Stock(Enum):
    """Where the cards left after the deal go."""

    NONE = "no stock"
    TO_WASTE = "to a waste, which is turned over when the stock is out"
    TO_COLUMNS = "one to each column"


@dataclass(frozen=True)
class Row:
    """One pass of the dealer's hand: a card to each of these columns, numbered from 1."""

    columns: Sequence[int]
    face_up: bool


@dataclass(frozen=True, eq=False)
class Game:
    """A game as data. `docs/adding-a-game.md` explains each field."""

    id: str
    columns: int
    rows: tuple[Row, ...]
    build: Build
    carry: Carry
    gap: Gap
    decks: int = 1
    suits: str = SUITS
    aces_home: bool = False
    take_back: bool = False
    cells: int = 0
    limited_by_space: bool = False
    stock: Stock = Stock.NONE
    draw: int = 1
    whole_runs_home: bool = False
    microsoft_deals_below: int = 32_000

    def __post_init__(self) -> None:
        dealt = [column for row in self.rows for column in row.columns]
        left = len(self.pack) - len(dealt) - (len(self.foundation_suits) if self.aces_home else 0)
        if not all(1 <= column <= self.columns for column in dealt):
            raise ValueError(f"{self.id}: a row deals to a column outside 1 to {self.columns}")
        if left < 0:
            raise ValueError(f"{self.id}: the rows deal {-left} more cards than the pack holds")
        if left and self.stock is Stock.NONE:
            raise ValueError(f"{self.id}: the rows leave {left} cards undealt, and there is no stock")

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    @cached_property
    def pack(self) -> Pile:
        """Every card, in the order that the shuffle starts from."""
        suits = self.suits * self.decks
        return tuple(
            CARDS[card_text(rank, suit, suits[: place + 1].count(suit))]
            for place, suit in enumerate(suits)
            for rank in range(1, KING + 1)
        )

    @cached_property
    def run(self) -> Build:
        """How the cards of a run that moves together must lie."""
        return Build(Match.SAME_SUIT) if self.carry is Carry.SUIT_RUN else self.build

    @cached_property
    def column_names(self) -> tuple[str, ...]:
        return tuple(f"t{number}" for number in range(1, self.columns + 1))

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        return tuple(f"c{number}" for number in range(1, self.cells + 1))

    @cached_property
    def foundation_suits(self) -> Mapping[str, str]:
        """Each foundation's name and suit. Whole runs take the first free one, whatever their suit."""
        suits = sorted(self.suits * self.decks, key="SHCD".index)
        return {f"f{number}": suit for number, suit in enumerate(suits, 1)}

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        talon = {Stock.NONE: (), Stock.TO_WASTE: (STOCK, WASTE), Stock.TO_COLUMNS: (STOCK,)}[self.stock]
        return (*self.column_names, *self.cell_names, *talon, *self.foundation_suits)

    @cached_property
    def pile_index(self) -> Mapping[str, int]:
        return {name: index for index, name in enumerate(self.pile_names)}

    @cached_property
    def homes(self) -> Mapping[str, tuple[tuple[str, int], ...]]:
        """For each suit, the name and index of the foundations that take its cards singly."""
        single = {} if self.whole_runs_home else self.foundation_suits
        return {suit: tuple((name, self.pile_index[name]) for name in single if single[name] == suit) for suit in SUITS}

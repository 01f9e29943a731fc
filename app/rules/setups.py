"""A position that a game starts from, in place of a numbered deal."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple, Self

from .cards import Card
from .position import Position
from .view import View, has_one_layout


class Theme(IntEnum):
    """What a puzzle is about. Addresses hold these numbers, so none may change."""

    LOOK_AHEAD = 0
    HOLD_BACK = 1
    DIG = 2
    DIG_FOR_LOW_CARD = 3
    TURN_UP = 4
    EMPTY_COLUMN = 5
    KEEP_COLUMN = 6
    FILL_COLUMN = 7
    SPARE_CELL = 8
    BEFORE_DEALING = 9
    RIVALS = 10
    IN_SUIT = 11
    FROM_RESERVE = 12


class Difficulty(IntEnum):
    EASY = 0
    MEDIUM = 1
    HARD = 2


class PuzzleLabel(NamedTuple):
    theme: Theme
    difficulty: Difficulty


@dataclass(frozen=True)
class Setup:
    """`setup_codes.py` makes these. Like a deal number, one is written as what stands for it in an address.

    Its face-down cards may be unknown. A position needs them all, so the rest of the pack stands in for those until the
    player names them. Such a card is called made up, and nothing that is shown or said may depend on it.
    """

    code: str
    # The cards as the address gives them, with None in each unknown place.
    given: View = field(compare=False, repr=False)
    puzzle: PuzzleLabel | None = field(default=None, compare=False)
    # For each unknown place in turn, the card that the player has named for it. It is empty until they name one.
    named: tuple[Card | None, ...] = ()

    def __str__(self) -> str:
        return self.code

    @property
    def has_unknown_places(self) -> bool:
        return any(None in pile for pile in self.given.piles)

    @cached_property
    def known(self) -> View:
        """The cards that were given, and those that have been named since."""
        names = iter(self.named)
        piles = tuple(tuple(card or next(names, None) for card in pile) for pile in self.given.piles)
        return replace(self.given, piles=piles)

    @cached_property
    def position(self) -> Position:
        return with_made_up_cards(self.known)

    @cached_property
    def made_up(self) -> frozenset[Card]:
        """There are none once only one face is left, since that can then lie nowhere else."""
        return frozenset(() if has_one_layout(self.known) else self.known.unseen_cards)

    def naming(self, made_up: Card, code: str) -> Self:
        """The setup with a card of this code in the place of a made-up one. Raises ValueError if none is left."""
        twins = [card for card in self.known.unseen_cards if card.code == code]
        if not twins:
            raise ValueError(f"no {code!r} is among the unknown cards")
        return self.with_named(twins[0] if card == made_up else name for card, name in self._unknown_places())

    def forgetting(self, cards: Iterable[Card]) -> Self:
        """The setup with these named cards unknown again."""
        forgotten = set(cards)
        return self.with_named(None if name in forgotten else name for name in self.named)

    def with_named(self, named: Iterable[Card | None]) -> Self:
        """Raises ValueError unless they suit the unknown places."""
        names = tuple(named)
        cards = [card for card in names if card]
        unknown = self.given.unseen_cards
        if cards and (len(names) != len(unknown) or len(set(cards).intersection(unknown)) != len(cards)):
            raise ValueError("the named cards are not those of the unknown places")
        return replace(self, named=names if cards else ())

    def _unknown_places(self) -> list[tuple[Card, Card | None]]:
        """For each, the card that lies there now and the one that was named for it."""
        places = zip(self.given.piles, self.known.piles, self.position.piles, strict=True)
        cards = (each for piles in places for each in zip(*piles, strict=True))
        return [(card, name) for given, name, card in cards if given is None]


# What a game is played from: a deal's number, or a setup.
Start = int | Setup


def with_made_up_cards(view: View) -> Position:
    """A replay's code counts the legal moves of this position, so the order must never change.

    The lowest cards go into the columns and to the bottom of the stock, since an ace that is dealt could finish a run.
    """
    return view.filled_with(sorted(view.unseen_cards, key=lambda card: (card.rank, card.suit)))


def puzzle_of(start: Start) -> PuzzleLabel | None:
    return start.puzzle if isinstance(start, Setup) else None


def has_unknown_places(start: Start) -> bool:
    """Whether players who begin from the same address may still be playing different cards."""
    return isinstance(start, Setup) and start.has_unknown_places

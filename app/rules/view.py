"""What a player knows of a position. Code that must not see hidden cards is given this, which does not hold them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from .cards import Card
from .game import Game
from .piles import PileKind
from .position import Position


@dataclass(frozen=True, slots=True)
class View:
    game: Game
    # As in `Position`, but with None for each card that the player has not seen.
    piles: tuple[tuple[Card | None, ...], ...]
    hidden: tuple[int, ...]
    redeals: int = 0

    def __getitem__(self, name: str) -> tuple[Card | None, ...]:
        return self.piles[self.game.pile_index[name]]

    @classmethod
    def of(cls, position: Position, seen: Iterable[Card] = ()) -> Self:
        """The view of a player who has also `seen` these cards before: in the stock, say, or before an undo."""
        known = cards_seen([position]).union(seen)
        if strangers := known.difference(position.game.pack):
            raise ValueError(f"`seen` holds {min(map(repr, strangers))}, which is no card of {position.game.id}")
        piles = tuple(tuple(card if card in known else None for card in pile) for pile in position.piles)
        return cls(position.game, piles, position.hidden, position.redeals)

    @property
    def unseen_cards(self) -> list[Card]:
        """The cards that are in the unseen places, in the order of the pack."""
        known = {card for pile in self.piles for card in pile}
        return [card for card in self.game.pack if card not in known]

    def filled_with(self, cards: Iterable[Card]) -> Position:
        """The position with these cards in the unseen places, pile by pile from the bottom."""
        supply = iter(cards)
        piles = tuple(tuple(card or next(supply) for card in pile) for pile in self.piles)
        return Position(self.game, piles, self.hidden, self.redeals)


def has_one_layout(view: View) -> bool:
    """Whether the unseen cards all have one face, so that nothing is really unknown."""
    return len({card.code for card in view.unseen_cards}) <= 1


def cards_seen(positions: Iterable[Position]) -> set[Card]:
    """The cards that are face up in any of these positions, or must have been: in the waste, or before a redeal."""
    seen: set[Card] = set()
    for position in positions:
        for pile in position.game.piles.values():
            was_waste = position.redeals and pile.kind is PileKind.STOCK
            seen.update(position.piles[pile.index][0 if was_waste else position.face_down_in(pile) :])
    return seen


def cards_turned_up(before: Position, after: Position) -> list[Card]:
    """The cards that lay face down before a step and do not after it. Each pile's come in the order of turning up."""
    cards: list[Card] = []
    if after.hidden != before.hidden:
        for column, was_hidden, is_hidden in zip(before.columns, before.hidden, after.hidden, strict=True):
            cards += reversed(column[is_hidden:was_hidden])
    for pile in before.game.face_down_stacks:
        cards += reversed(before.piles[pile.index][after.face_down_in(pile) : before.face_down_in(pile)])
    return cards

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

    def __getitem__(self, name: str) -> tuple[Card | None, ...]:
        return self.piles[self.game.pile_index[name]]

    @classmethod
    def of(cls, position: Position, seen: Iterable[Card] = ()) -> Self:
        """The view of a player who has also `seen` these cards before: in the stock, say, or before an undo."""
        known = cards_seen([position]).union(seen)
        if strangers := known.difference(position.game.pack):
            raise ValueError(f"`seen` holds {min(map(repr, strangers))}, which is no card of {position.game.id}")
        piles = tuple(tuple(card if card in known else None for card in pile) for pile in position.piles)
        return cls(position.game, piles, position.hidden)

    @property
    def unseen_cards(self) -> list[Card]:
        """The cards that are in the unseen places, in the order of the pack."""
        known = {card for pile in self.piles for card in pile}
        return [card for card in self.game.pack if card not in known]

    def filled_with(self, cards: Iterable[Card]) -> Position:
        """The position with these cards in the unseen places, pile by pile from the bottom."""
        supply = iter(cards)
        piles = tuple(tuple(card or next(supply) for card in pile) for pile in self.piles)
        return Position(self.game, piles, self.hidden)


def cards_seen(positions: Iterable[Position]) -> set[Card]:
    """The cards that are face up in any of these positions. Every card of a waste showed when it was drawn."""
    seen: set[Card] = set()
    for position in positions:
        for pile in position.game.piles.values():
            if pile.kind is not PileKind.STOCK:
                seen.update(position.piles[pile.index][position.face_down(pile.name) :])
    return seen

"""Where every card lies, and the text form of that."""

from dataclasses import dataclass
from typing import Self

from .cards import CARDS, Card, Pile
from .game import Game


@dataclass(frozen=True, slots=True)
class Position:
    """Piles in the order of `game.pile_names`, each from its bottom card; `hidden` counts each column's face-down."""

    game: Game
    piles: tuple[Pile, ...]
    hidden: tuple[int, ...]

    def __getitem__(self, name: str) -> Pile:
        return self.piles[self.game.pile_index[name]]

    @property
    def columns(self) -> tuple[Pile, ...]:
        return self.piles[: self.game.columns]

    @property
    def foundations(self) -> tuple[Pile, ...]:
        return self.piles[-len(self.game.foundation_suits) :]

    @property
    def won(self) -> bool:
        return not (self.piles[0] or any(self.piles[: -len(self.game.foundation_suits)]))

    def face_down(self, name: str) -> int:
        """How many cards of a column lie face down; 0 for other piles."""
        index = self.game.pile_index[name]
        return self.hidden[index] if index < len(self.hidden) else 0

    def foundation_for(self, card: Card) -> str | None:
        """The foundation that would take this card now."""
        for name, index in self.game.homes[card.suit]:
            if len(self.piles[index]) == card.rank - 1:
                return name
        return None

    def __str__(self) -> str:
        parts = []
        for name, pile in zip(self.game.pile_names, self.piles, strict=True):
            if pile:
                down = self.face_down(name)
                covered = f"<{'> <'.join(pile[:down])}> " if down else ""
                parts.append(f"{name}: {covered}{' '.join(pile[down:])}")
        return " | ".join(parts)

    @classmethod
    def parse(cls, game: Game, text: str) -> Self:
        """Read what `str` writes, such as `t1: <JD> 7C | f1: AS`. Piles left out are empty."""
        piles: list[Pile] = [()] * len(game.pile_names)
        hidden = [0] * game.columns
        try:
            for part in filter(None, text.split("|")):
                name, _, cards = part.partition(":")
                index = game.pile_index[name.strip()]
                piles[index] = tuple(map(CARDS.__getitem__, cards.replace("<", "").replace(">", "").split()))
                if index < game.columns:
                    hidden[index] = cards.count("<")
        except KeyError as error:
            raise ValueError(f"{error} is no card or pile of {game.id}") from None
        return cls(game, tuple(piles), tuple(hidden))

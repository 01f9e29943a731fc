"""When a game is won."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .base import Rule

if TYPE_CHECKING:
    from ..game import Game
    from ..position import Position


class Goal(Rule, ABC):
    @abstractmethod
    def is_reached(self, position: Position) -> bool: ...

    def piles_to_clear(self, game: Game) -> tuple[str, ...]:
        """The piles whose being empty wins the game. If there are none, the page learns of a win from the server."""
        return ()


@dataclass(frozen=True)
class AllCardsHome(Goal):
    """No card is left outside the foundations."""

    def is_reached(self, position: Position) -> bool:
        # This is asked before every move, and the first column nearly always settles it.
        if position.piles[0]:
            return False
        return not any(position.piles[: position.game.foundation_span.start])

    def piles_to_clear(self, game: Game) -> tuple[str, ...]:
        return game.pile_names[: game.foundation_span.start]

"""Cells: places that hold any one card."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..cards import Card, Pile
from ..notation import Move
from ..piles import PileKind, PileSpec
from ..refusals import Reason, Refused
from .base import Lift, PileRule
from .conditions import AtMost, Cleared, Condition, NotFrom

if TYPE_CHECKING:
    from ..game import Game
    from ..position import Position


@dataclass(frozen=True)
class Cells(PileRule):
    count: int

    def declare_piles(self, game: Game) -> list[PileSpec]:
        return [PileSpec(f"c{number}", PileKind.CELL, self, number) for number in range(1, self.count + 1)]

    def check_drop(self, position: Position, source: PileSpec, move: Move, cards: Pile) -> None:
        if source.kind is PileKind.FOUNDATION:
            raise Refused(Reason.PILE_TAKES_NO_CARDS)
        if move.size > 1 or position[move.target]:
            raise Refused(Reason.CELL_HOLDS_ONE)

    def lifts(self, position: Position) -> list[Lift]:
        cells = zip(position.game.cell_names, position.cells, strict=True)
        return [(name, 1, cell[-1]) for name, cell in cells if cell]

    def landings(self, position: Position, lifts: Sequence[Lift]) -> Iterator[tuple[Card, Move]]:
        game = position.game
        free_cells = [name for name, cell in zip(game.cell_names, position.cells, strict=True) if not cell]
        if not free_cells:
            return
        for source, size, card in lifts:
            if size == 1 and game.kinds[source] is not PileKind.FOUNDATION:
                for target in free_cells:
                    yield card, Move(source, target)

    def conditions_to_arrive(self, game: Game, pile: PileSpec) -> list[Condition]:
        return [
            NotFrom(Reason.PILE_TAKES_NO_CARDS, game.pile_names[game.foundation_span]),
            AtMost(Reason.CELL_HOLDS_ONE, 1),
            Cleared(Reason.CELL_HOLDS_ONE, (pile.name,)),
        ]

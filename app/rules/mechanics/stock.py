"""The stock: what the move `deal` does, and when it may be played."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, ClassVar

from ..cards import Pile
from ..notation import Move
from ..piles import STOCK, WASTE, PileKind, PileSpec
from ..refusals import Reason, Refused
from .base import Lift, PileRule, named_cards
from .conditions import Condition, Filled

if TYPE_CHECKING:
    from ..game import Game
    from ..position import Position


class StockRule(PileRule):
    """The rule for the stock and, if there is one, the waste."""

    # The web layer looks up its words for the rule under this name.
    name: ClassVar[str]

    @abstractmethod
    def why_no_deal(self, position: Position) -> Reason | None:
        """The rule that forbids `deal` now, if any does."""

    @abstractmethod
    def deal(self, position: Position) -> Position:
        """The position after a legal `deal`."""

    @abstractmethod
    def targets(self, game: Game) -> Sequence[str]:
        """The piles that one `deal` puts a card on, in order."""

    def conditions_to_deal(self, game: Game) -> Sequence[Condition]:
        """`why_no_deal`, written out for the page."""
        return [Filled(Reason.STOCK_EMPTY, (STOCK,))]

    @property
    def refills_from(self) -> str | None:
        """The pile that `deal` turns over when the stock is out."""
        return None

    def is_blocked_for_good(self, position: Position) -> bool:
        """Whether cards wait in the stock that no series of moves will let the player deal."""
        return False

    @property
    def cycles(self) -> bool:
        """Whether dealing on always comes back to the same position, so that a deal is never a decision."""
        return False

    @property
    def keeps_cards_in_reach(self) -> bool:
        """Whether each card of the stock and the waste can be played at any time, whichever others have been."""
        return False

    @property
    def waste_cards_showing(self) -> int:
        return 1

    def pick_up(self, position: Position, source: PileSpec, move: Move) -> Pile:
        if source.kind is not PileKind.STOCK:
            return super().pick_up(position, source, move)
        # A move that names no cards of the stock is refused for that first.
        named_cards(position, source, move)
        raise Refused(Reason.FACE_DOWN)


@dataclass(frozen=True)
class NoStock(StockRule):
    """Every card is on the table from the start."""

    name = "no-stock"

    def declare_piles(self, game: Game) -> list[PileSpec]:
        return []

    def why_no_deal(self, position: Position) -> Reason | None:
        return Reason.NO_STOCK

    def deal(self, position: Position) -> Position:
        raise Refused(Reason.NO_STOCK)

    def targets(self, game: Game) -> Sequence[str]:
        return ()

    @property
    def keeps_cards_in_reach(self) -> bool:
        return True


@dataclass(frozen=True)
class DrawToWaste(StockRule):
    """Cards are turned onto the waste, `draw` at a time. When the stock is out, the waste is turned over."""

    name = "draw-to-waste"

    draw: int = 1

    def declare_piles(self, game: Game) -> list[PileSpec]:
        return [PileSpec(STOCK, PileKind.STOCK, self), PileSpec(WASTE, PileKind.WASTE, self)]

    def why_no_deal(self, position: Position) -> Reason | None:
        return None if position[STOCK] or position[WASTE] else Reason.STOCK_EMPTY

    def deal(self, position: Position) -> Position:
        stock = position[STOCK]
        waste = position[WASTE]
        if not stock:
            return position.with_piles({STOCK: waste[::-1], WASTE: ()})
        drawn = stock[-self.draw :][::-1]
        return position.with_piles({STOCK: stock[: -self.draw], WASTE: waste + drawn})

    def targets(self, game: Game) -> Sequence[str]:
        return [WASTE] * self.draw

    def conditions_to_deal(self, game: Game) -> list[Condition]:
        return [Filled(Reason.STOCK_EMPTY, (STOCK, WASTE))]

    @property
    def refills_from(self) -> str | None:
        return WASTE

    @property
    def cycles(self) -> bool:
        return True

    @property
    def keeps_cards_in_reach(self) -> bool:
        # When several are drawn at once, taking one card changes which of the others come to the top.
        return self.cycles and self.draw == 1

    @property
    def waste_cards_showing(self) -> int:
        return self.draw

    def lifts(self, position: Position) -> list[Lift]:
        waste = position[WASTE]
        return [(WASTE, 1, waste[-1])] if waste else []


@dataclass(frozen=True)
class DealToColumns(StockRule):
    """One card is dealt to each column, as far as the stock goes. No column may be empty."""

    name = "deal-to-columns"

    def declare_piles(self, game: Game) -> list[PileSpec]:
        return [PileSpec(STOCK, PileKind.STOCK, self)]

    def why_no_deal(self, position: Position) -> Reason | None:
        if not position[STOCK]:
            return Reason.STOCK_EMPTY
        if self.is_blocked_for_good(position):
            return Reason.TOO_FEW_TO_DEAL
        if not all(position.columns):
            return Reason.DEAL_NEEDS_FULL_COLUMNS
        return None

    def deal(self, position: Position) -> Position:
        stock = position[STOCK]
        columns = position.game.column_names
        dealt = {name: (*position[name], card) for name, card in zip(columns, reversed(stock), strict=False)}
        return position.with_piles({**dealt, STOCK: stock[: -len(columns)]})

    def targets(self, game: Game) -> Sequence[str]:
        return game.column_names

    def conditions_to_deal(self, game: Game) -> list[Condition]:
        full_columns = [Filled(Reason.DEAL_NEEDS_FULL_COLUMNS, (name,)) for name in game.column_names]
        return [*super().conditions_to_deal(game), *full_columns]

    def is_blocked_for_good(self, position: Position) -> bool:
        """The cards on the table are too few ever to fill every column."""
        game = position.game
        if not position[STOCK] or game.foundation_rule.take_back:
            return False
        cards_on_table = sum(map(len, position.columns + position.cells))
        return cards_on_table < game.columns


class Stock(Enum):
    """Where the cards that are left after the opening deal go. This is how a `Game` names its stock rule."""

    NONE = "no stock"
    TO_WASTE = "to a waste, which is turned over when the stock is out"
    TO_COLUMNS = "one to each column"

    def rule(self, draw: int) -> StockRule:
        match self:
            case Stock.NONE:
                return NoStock()
            case Stock.TO_WASTE:
                return DrawToWaste(draw)
            case Stock.TO_COLUMNS:
                return DealToColumns()

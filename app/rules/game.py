"""A game as data: the fields that define it, the rule values that they stand for, and its piles."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from .cards import ACE, CARDS, KING, SUITS, Pile, card_text
from .mechanics import (
    AcesHome,
    AllCardsHome,
    AutomaticRule,
    Build,
    Carry,
    Cells,
    DealStep,
    FoundationRule,
    Gap,
    Goal,
    OneCardHome,
    PileRule,
    Reserve,
    Rule,
    Stakes,
    Stock,
    StockRule,
    Tableau,
    UpInSuit,
    WholeRuns,
)
from .mechanics.foundations import suits_in_foundation_order
from .piles import HOME, STOCK, WASTE, PileKind, PileSpec

AnyRule = TypeVar("AnyRule", bound=Rule)


@dataclass(frozen=True, eq=False)
class Game:
    """`docs/adding-a-game.md` explains each field.

    The fields that choose a rule are read here and nowhere else. Other code asks the rule values that they stand for.
    """

    id: str
    columns: int
    rows: tuple[DealStep, ...]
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
    # Rules that the fields above cannot express. Each takes the place of the rule of its own kind.
    overrides: tuple[Rule, ...] = ()
    passes: int | None = None
    reserve: bool = False
    stakes: Stakes | None = None

    def __post_init__(self) -> None:
        for rule in self.overrides:
            if not any(rule is used for used in (*self.pile_rules, self.goal)):
                raise ValueError(f"{self.id}: the override {rule!r} replaces no rule, or one that is replaced already")
        undealt = len(self.pack) - sum(step.cards_needed(self) for step in self.opening)
        if undealt < 0:
            raise ValueError(f"{self.id}: the rows deal {-undealt} more cards than the pack holds")
        if undealt and STOCK not in self.pile_index:
            raise ValueError(f"{self.id}: the rows leave {undealt} cards undealt, and there is no stock")

    def __repr__(self) -> str:
        return f"<Game {self.id}>"

    # The rules

    @cached_property
    def tableau(self) -> Tableau:
        standard = Tableau(self.build, self.carry, self.gap, self.limited_by_space)
        return self._override(Tableau) or standard

    @cached_property
    def cell_rule(self) -> Cells:
        return self._override(Cells) or Cells(self.cells)

    @cached_property
    def stock_rule(self) -> StockRule:
        return self._override(StockRule) or self.stock.rule(self.draw, self.passes)  # type: ignore[type-abstract]

    @cached_property
    def foundation_rule(self) -> FoundationRule:
        standard = WholeRuns(self.take_back) if self.whole_runs_home else UpInSuit(self.take_back)
        return self._override(FoundationRule) or standard  # type: ignore[type-abstract]

    @cached_property
    def goal(self) -> Goal:
        return self._override(Goal) or AllCardsHome()  # type: ignore[type-abstract]

    def _override(self, kind: type[AnyRule]) -> AnyRule | None:
        return next((rule for rule in self.overrides if isinstance(rule, kind)), None)

    @cached_property
    def pile_rules(self) -> tuple[PileRule, ...]:
        """In the order of their piles, which puts the columns first and the foundations last."""
        reserves = [Reserve()] if self.reserve else []
        return self.tableau, self.cell_rule, *reserves, self.stock_rule, self.foundation_rule

    @cached_property
    def automatic_rules(self) -> tuple[AutomaticRule, ...]:
        return tuple(rule for rule in self.pile_rules if isinstance(rule, AutomaticRule))

    @cached_property
    def run(self) -> Build:
        """How the cards of a run that moves together must lie."""
        return self.tableau.carry.run_order(self.tableau.build)

    # The pack and the opening deal

    @cached_property
    def pack(self) -> Pile:
        """Every card, in the order that the shuffle starts from."""
        cards = []
        suits_so_far = ""
        for suit in self.suits * self.decks:
            suits_so_far += suit
            copy = suits_so_far.count(suit)
            cards += [CARDS[card_text(rank, suit, copy)] for rank in range(ACE, KING + 1)]
        return tuple(cards)

    @cached_property
    def opening(self) -> tuple[DealStep, ...]:
        return (AcesHome(), *self.rows) if self.aces_home else tuple(self.rows)

    @cached_property
    def starts_with_aces_home(self) -> bool:
        return AcesHome() in self.opening

    @cached_property
    def starts_with_fixed_cards_home(self) -> bool:
        """Whether every deal puts the same cards on the foundations."""
        return self.starts_with_aces_home or any(isinstance(step, OneCardHome) and step.card for step in self.opening)

    @cached_property
    def hides_cards(self) -> bool:
        """Whether any card starts face down, in the tableau or in a stock or a reserve."""
        return self.hides_cards_in_tableau or bool(self.face_down_stacks)

    @cached_property
    def hides_cards_in_tableau(self) -> bool:
        return any(step.hides_cards for step in self.opening)

    @cached_property
    def face_down_stacks(self) -> tuple[PileSpec, ...]:
        """The piles outside the tableau that hold cards face down."""
        return self.piles_of(PileKind.RESERVE, PileKind.STOCK)

    @cached_property
    def deal_is_a_draw(self) -> bool:
        """Whether `deal` turns cards to the waste, and not to the columns."""
        return WASTE in self.stock_rule.targets(self)

    # The piles

    @cached_property
    def piles(self) -> Mapping[str, PileSpec]:
        """Every pile by its name, in the order of `Position.piles`."""
        declared = [pile for rule in self.pile_rules for pile in rule.declare_piles(self)]
        return {pile.name: replace(pile, index=index) for index, pile in enumerate(declared)}

    def piles_of(self, *kinds: PileKind) -> tuple[PileSpec, ...]:
        return tuple(pile for pile in self.piles.values() if pile.kind in kinds)

    @cached_property
    def kinds(self) -> Mapping[str, PileKind]:
        """The kind of everything that a move can name: each pile, and `f` and `fH` for the foundations."""
        foundations = dict.fromkeys((HOME, *(HOME + suit for suit in SUITS)), PileKind.FOUNDATION)
        return {name: pile.kind for name, pile in self.piles.items()} | foundations

    @cached_property
    def target_rules(self) -> Mapping[str, PileRule]:
        """For everything that a move can name as its target, the rule that judges the drop."""
        sending_home = [HOME, *(pile.name for pile in self.foundation_rule.other_targets(self))]
        own_rules = {name: pile.rule for name, pile in self.piles.items()}
        return own_rules | dict.fromkeys(sending_home, self.foundation_rule)

    @cached_property
    def pile_names(self) -> tuple[str, ...]:
        return tuple(self.piles)

    @cached_property
    def pile_index(self) -> Mapping[str, int]:
        return {name: pile.index for name, pile in self.piles.items()}

    @cached_property
    def column_names(self) -> tuple[str, ...]:
        """The piles of the tableau, which are places in a game that has those."""
        return tuple(pile.name for pile in self.piles_of(PileKind.COLUMN, PileKind.PLACE))

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        return tuple(pile.name for pile in self.piles_of(PileKind.CELL))

    @cached_property
    def cell_span(self) -> slice:
        """Where the cells lie in `Position.piles`."""
        return slice(self.columns, self.columns + len(self.cell_names))

    @cached_property
    def foundation_span(self) -> slice:
        """Where the foundations lie in `Position.piles`."""
        return slice(len(self.piles) - len(self.piles_of(PileKind.FOUNDATION)), len(self.piles))

    @cached_property
    def foundation_suits(self) -> Mapping[str, str]:
        """Each foundation's name and suit. The suit means nothing where a foundation's own `suit` is empty."""
        names = self.pile_names[self.foundation_span]
        return dict(zip(names, suits_in_foundation_order(self), strict=False))

    @cached_property
    def homes(self) -> Mapping[str, tuple[tuple[str, int], ...]]:
        """For each suit, the name and index of the foundations that take only that suit."""
        foundations = self.piles_of(PileKind.FOUNDATION)
        return {suit: tuple((pile.name, pile.index) for pile in foundations if pile.suit == suit) for suit in SUITS}

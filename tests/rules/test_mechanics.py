"""New kinds of rule plug into the core as values, with no change to the judge or to the listing of moves."""

import random
from contextlib import suppress
from dataclasses import dataclass, replace

import pytest

from app.rules import (
    DEAL,
    GAMES,
    STOCK,
    WASTE,
    Move,
    PileKind,
    Position,
    Reason,
    Refused,
    can_finish,
    deal,
    legal_moves,
    play,
)
from app.rules.mechanics import AllCardsHome, DealStep, DrawToWaste, Goal, Rule, Tableau
from app.rules.mechanics.opening import face_up
from app.rules.safety import safe_moves


@dataclass(frozen=True)
class WasteTakesNeighbours(DrawToWaste):
    """One pass, and a column's top card goes on the waste if it is one rank above or below."""

    def why_no_deal(self, position):
        return None if position[STOCK] else Reason.STOCK_EMPTY

    @property
    def cycles(self):
        return False

    def takes(self, position, source, size, card):
        is_top_of_column = size == 1 and position.game.kinds[source] is PileKind.COLUMN
        return is_top_of_column and abs(card.rank - position[WASTE][-1].rank) == 1

    def check_drop(self, position, source, move, cards):
        if move.target != WASTE or not self.takes(position, source.name, move.size, cards[0]):
            raise Refused(Reason.WRONG_RANK)

    def landings(self, position, lifts):
        return [(card, Move(source, WASTE)) for source, size, card in lifts if self.takes(position, source, size, card)]


class NoBuilding(Tableau):
    def fits(self, card, column):
        return False

    def landings(self, position, lifts):
        return []


class ColumnsEmpty(Goal):
    def is_reached(self, position):
        return not any(position.columns)


class StartWaste(DealStep):
    def deal(self, table):
        table.piles[WASTE].append(table.undealt.pop())

    def cards_needed(self, game):
        return 1


KLONDIKE = GAMES["klondike"]
ONTO_THE_WASTE = replace(
    KLONDIKE,
    id="onto-the-waste",
    rows=(*face_up(1, 7, times=5), StartWaste()),
    take_back=False,
    overrides=(WasteTakesNeighbours(), NoBuilding(KLONDIKE.build, KLONDIKE.carry, KLONDIKE.gap), ColumnsEmpty()),
)


def test_a_deal_step_lays_out_its_own_cards():
    opening = deal(ONTO_THE_WASTE, 1)
    assert [len(opening[name]) for name in ("t1", "t7", WASTE, STOCK)] == [5, 5, 1, 16]


def test_an_override_decides_moves_and_the_win():
    position = Position.parse(ONTO_THE_WASTE, "t1: 8H | t2: 9S | s: KD | w: 7C")
    assert sorted(map(str, legal_moves(position))) == ["deal", "t1-w"]
    won = play(play(position, "t1-w"), "t2-w")
    assert won.won
    assert legal_moves(won) == []


def test_the_judge_and_the_listing_agree_under_overrides():
    chance = random.Random(1)
    position = deal(ONTO_THE_WASTE, 1)
    sources = [*ONTO_THE_WASTE.column_names, STOCK, WASTE]
    tries = [Move(source, target, size) for source in sources for target in [*sources, "f"] for size in (1, 2)]
    for _ in range(15):
        allowed = set()
        for move in [*tries, DEAL]:
            with suppress(Refused):
                play(position, move)
                allowed.add(move)
        assert allowed == set(legal_moves(position))
        position = play(position, chance.choice(sorted(move for move in allowed if move.source != WASTE)))


def test_no_card_is_called_safe_under_a_rule_that_the_argument_does_not_cover():
    assert safe_moves(Position.parse(KLONDIKE, "t1: AS"))
    assert safe_moves(Position.parse(ONTO_THE_WASTE, "t1: AS")) == []


def test_finish_does_not_count_on_a_stock_that_cannot_be_turned_over():
    piles = "t1: 3S | w: AS 2S"
    assert can_finish(Position.parse(KLONDIKE, piles))
    assert not can_finish(Position.parse(ONTO_THE_WASTE, piles))


@pytest.mark.parametrize("overrides", [(Rule(),), (ColumnsEmpty(), AllCardsHome())])
def test_an_override_that_would_be_ignored_is_refused(overrides):
    with pytest.raises(ValueError, match="replaces no rule"):
        replace(KLONDIKE, overrides=overrides)


def test_piles_have_typed_kinds():
    kinds = {name: pile.kind for name, pile in replace(KLONDIKE, cells=1).piles.items()}
    expected = [PileKind.COLUMN, PileKind.CELL, PileKind.STOCK, PileKind.WASTE, PileKind.FOUNDATION]
    assert [kinds[name] for name in ("t7", "c1", "s", "w", "f4")] == expected


def test_whole_runs_can_be_joined_in_a_game_with_cells():
    position = Position.parse(replace(GAMES["spider"], cells=1), "t1: KS QS JS TS 9S 8S 7S | t2: 6S 5S 4S 3S 2S AS")
    assert can_finish(position)

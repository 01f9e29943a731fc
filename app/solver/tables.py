"""A game's row as the tables that drive the C search."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from ..rules import Build, Card, Carry, Game, Gap, Match, Stock
from ..rules.cards import CARDS, DECK, KING
from ..rules.safety import safe_after
from .library import ffi, library

FACE = {text: DECK.index(CARDS[card.code]) for text, card in CARDS.items()}


def mask(cards: Iterable[str]) -> int:
    return sum({1 << FACE[card] for card in cards})


def _table(related: Callable[[Card, Card], bool]) -> list[int]:
    return [mask(other for other in DECK if related(card, other)) for card in DECK]


def _carries(game: Game, card: Card, other: Card) -> bool:
    return game.carry is Carry.ANY_GROUP or (game.carry is not Carry.ONE_CARD and other in game.run.takes[card])


def _eldest_kin(game: Game, card: Card) -> Card:
    return next(
        other
        for other in DECK
        if other.rank == card.rank and (game.build.match is Match.ANY_SUIT or other.red == card.red)
    )


@cache
def twins_swap(game: Game) -> bool:
    """Whether a run can always be shifted between the two cards that it fits on. See docs/solver.md."""
    klondike_like = game.build == Build(Match.OTHER_COLOUR) and game.carry is Carry.RUN and game.gap is Gap.KING
    one_of_each = game.pack == DECK and not game.whole_runs_home
    return klondike_like and one_of_each and not (game.cells or game.limited_by_space or game.stock is Stock.TO_COLUMNS)


@cache
def fits(game: Game) -> bool:
    """Whether the C structures have room for this game."""
    limits = library()
    piles = game.columns + game.cells + 1
    return bool(len(game.pack) <= limits.MAX_CARDS and game.columns <= limits.MAX_COLUMNS and piles <= limits.MAX_PILES)


@cache
def rules_of(game: Game) -> Any:
    conditions = [safe_after(game, card) for card in DECK]
    fields = {
        "builds_on": _table(lambda card, other: card in game.build.takes[other]),
        "carries": _table(lambda card, other: _carries(game, card, other)),
        "safe_after": [[mask(each[which]) for each in conditions] for which in (0, -1)],
        "lower_rank": _table(lambda card, other: other.rank < card.rank),
        "lower_in_suit": _table(lambda card, other: other.rank < card.rank and other.suit == card.suit),
        "fills_empty_column": mask(card for card in DECK if game.gap is Gap.ANY_CARD or card.rank == KING),
        "foundation_ace": [FACE[f"A{suit}"] for suit in game.foundation_suits.values()],
        "suit_class": [FACE[_eldest_kin(game, card)] for card in DECK],
        "columns": game.columns,
        "cells": game.cells,
        "foundations": len(game.foundation_suits),
        "cards_per_draw": game.draw if game.stock is Stock.TO_WASTE else 0,
        "deals_rows": game.stock is Stock.TO_COLUMNS,
        "removes_whole_runs": game.whole_runs_home,
        "allows_take_back": game.take_back,
        "cells_limit_group": game.limited_by_space,
        "empty_columns_double_limit": game.gap is Gap.ANY_CARD,
    }
    return ffi.new("kabal_rules *", fields)


@cache
def pruning_of(game: Game, prune: bool, swap_twins: bool, relaxation_delay: int) -> Any:
    deadlock = game.gap is Gap.KING and not (game.cells or game.whole_runs_home or game.stock is Stock.TO_COLUMNS)
    optional = {
        "pile_symmetry": True,
        "safe_moves": not game.whole_runs_home and game.stock is not Stock.TO_COLUMNS,
        "twin_symmetry": swap_twins,
        "deadlock": deadlock,
        "relaxation": deadlock and game.pack == DECK and game.build == Build(Match.OTHER_COLOUR),
        "suit_abstraction": game.gap is Gap.ANY_CARD
        and game.pack == DECK
        and game.stock is Stock.NONE
        and not game.take_back
        and game.build.match is not Match.SAME_SUIT
        and game.carry in (Carry.ONE_CARD, Carry.RUN),
    }
    always = {"folded_draws": game.stock is Stock.TO_WASTE, "relaxation_delay": relaxation_delay}
    return ffi.new("kabal_pruning *", always | optional if prune else always)

"""A player who cannot see face-down cards. It grades deals, and guesses when nothing is proven."""

from functools import cache
from typing import Any

from ..rules import Game, Move, Position, Stock
from .library import ffi, library
from .strategies import FEATURE_NAMES
from .tables import fits, rules_of
from .translate import replay, to_c

_VISIBLE = {
    "cards": 6,
    "hidden": 60,
    "hidden_squared": 6,
    "breaks": 20,
    "loose_links": 10,
    "in_use": 14,
    "in_cells": 30,
}
_VISIBLE |= {"in_talon": 16, "depth": 2}
# These look at every card of a column, so they are for games that hide none.
_OPEN = {"cards": 20, "over_lower": 16, "over_own_suit": 8, "over_wanted": 8, "in_use": 30, "in_cells": 50}


@cache
def _taste(game: Game) -> Any:
    weights = _VISIBLE | (_OPEN if all(row.face_up for row in game.rows) else {})
    return ffi.new("kabal_strategy *", {"weights": [[weights.get(name, 0) for name in FEATURE_NAMES]]})


def _play(position: Position, seed: int, log: Any) -> bool:
    game = position.game
    if fits(game):
        pruning = ffi.new("kabal_pruning *", {"pile_symmetry": True, "folded_draws": game.stock is Stock.TO_WASTE})
        library().kabal_play_simply(rules_of(game), pruning, _taste(game), to_c(position), seed, log)
    return bool(log.won)


def simple_line(position: Position, seed: int = 0) -> list[Move]:
    """What it would play from here, until it wins or gives up."""
    log: Any = ffi.new("kabal_playout *")
    _play(position, seed, log)
    return replay(position, log.line.moves[0 : log.line.length])[0]


def simple_results(position: Position, seeds: range) -> tuple[float, float]:
    """The share of its tries that it wins, and how far it gets on average: from 0 to 1, by cards turned up or home."""
    log: Any = ffi.new("kabal_playout *")
    wins = left = 0
    for seed in seeds:
        wins += _play(position, seed, log)
        left += log.work_left
    return wins / len(seeds), 1 - left / len(seeds) / (len(position.game.pack) + sum(position.hidden))

"""How the search ranks positions in each game. `benchmarks/tune.py` fits the numbers; they affect speed alone."""

import json
from dataclasses import fields
from functools import cache
from typing import Any, TypedDict

from ..rules import GAMES, Game
from .library import FOLDER, ffi

TUNED = FOLDER / "strategies.json"
FEATURE_NAMES = (
    *("cards", "hidden", "hidden_squared", "over_lower", "over_own_suit", "breaks", "loose_links", "in_use"),
    *("load_on_hidden", "over_own_place", "low_cards_deep", "low_base", "still_hiding", "first_knots"),
    *("in_cells", "in_talon", "over_wanted", "uneven_home", "gaps_before_deal", "depth"),
)


class Strategy(TypedDict):
    weight: list[list[int]]
    by_stage: int
    at_random: int


def most_like(game: Game) -> str:
    """The id of the built-in game with the most fields in common, which for a built-in game is its own."""

    def likeness(name: str) -> int:
        return sum(getattr(game, field.name) == getattr(GAMES[name], field.name) for field in fields(Game))

    return max(GAMES, key=likeness)


def strategy_for(game: Game) -> Strategy:
    tuned: dict[str, Strategy] = json.loads(TUNED.read_text(encoding="utf-8"))
    return tuned.get(most_like(game)) or tuned["yukon"]


@cache
def strategy_in_c(game: Game) -> Any:
    return ffi.new("kabal_strategy *", list(strategy_for(game).values()))

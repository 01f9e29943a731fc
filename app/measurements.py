"""What has been measured about each game. The benchmarks write `measurements.json`, and nobody edits it by hand."""

import json
import re
from dataclasses import fields
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, TypedDict

from .rules import GAMES, Game

FILE = Path(__file__).with_suffix(".json")
NETWORKS = FILE.with_name("networks")


class Strategy(TypedDict):
    """How the solver orders its search. It affects speed alone. `benchmarks/tune.py` fits it."""

    # For each of the two heuristics, a weight for each feature in `app/solver/c/kabal.h`.
    weights: list[list[int]]
    # Of every 16 picks from the open list, how many take a stage's best position and how many a random one.
    stage_picks: int
    random_picks: int


class ClearingStrategy(TypedDict):
    """The same for a game that only clears cards: a weight for each count in `app/solver/c/clearing.h`."""

    solving: list[int]
    # The players use these, so they affect fair hints and grades.
    playing: list[int]


class GradeLimits(TypedDict):
    """The grader's scores, from 0 to 1, at the borders between grades. `benchmarks/grades.py` finds them."""

    hard_below: float
    easy_from: float


class Verdicts(TypedDict):
    """How many sampled deals the solver won, proved lost and left undecided. `benchmarks/solver.py` counts them."""

    won: int
    lost: int
    undecided: int


class Measured(TypedDict, total=False):
    strategy: Strategy
    clearing_strategy: ClearingStrategy
    # A weight for each feature, for ranking positions in the search for a short line. `benchmarks/tune.py` fits them.
    short_line_weights: list[int]
    # The file in `networks/` with the weights of the fair player's network. `benchmarks/train.py` writes it.
    network: str
    # How many times its usual amount the grader misjudges by. `benchmarks/grades.py` raises it where it must.
    carelessness: int
    grade_limits: GradeLimits
    verdicts: Verdicts
    # The codes of some puzzles, in a game where finding one may take too long. `benchmarks/puzzles.py` finds them.
    spare_puzzles: list[str]


Subject = Literal["strategy", "clearing_strategy", "short_line_weights", "network", "grade_limits", "verdicts"]


def strategy_for(game: Game) -> Strategy:
    """The game's own strategy, or else that of the measured game most like it."""
    return _most_like(game, "strategy")["strategy"]


def clearing_strategy_for(game: Game) -> ClearingStrategy:
    """The game's own strategy, or else that of the measured game most like it."""
    return _most_like(game, "clearing_strategy")["clearing_strategy"]


def short_line_weights_for(game: Game) -> list[int]:
    """The game's own weights, or else those of the measured game most like it."""
    return _most_like(game, "short_line_weights")["short_line_weights"]


def network_for(game: Game) -> bytes:
    """The game's own network, or else that of the measured game most like it: 16-bit weights, low byte first."""
    return (NETWORKS / _most_like(game, "network")["network"]).read_bytes()


def write_network(game: Game, weights: bytes) -> None:
    name = f"{game.id}.bin"
    (NETWORKS / name).write_bytes(weights)
    write(game, {"network": name})


def carelessness_for(game: Game) -> int:
    """It goes with the limits between the grades, and is borrowed with them."""
    return _most_like(game, "grade_limits").get("carelessness", 1)


def grade_limits_for(game: Game) -> GradeLimits:
    """The game's own limits, or else those of the measured game most like it."""
    return _most_like(game, "grade_limits")["grade_limits"]


def verdicts_for(game: Game) -> Verdicts | None:
    """These are shown to players as facts about the game, so they are never borrowed from another."""
    return _read().get(game.id, {}).get("verdicts")


def spare_puzzles_for(game: Game) -> list[str]:
    return _read().get(game.id, {}).get("spare_puzzles", [])


def write(game: Game, measured: Measured) -> None:
    """Store new figures for a game, and keep its others."""
    _read.cache_clear()
    _id_of_most_like.cache_clear()
    everything = _read()
    everything.setdefault(game.id, {}).update(measured)
    text = json.dumps(everything, indent=2)
    # A list of numbers stays on one line, so that the file can be read and its changes compared.
    text = re.sub(r"\[[-\d.,\s]+\]", lambda numbers: json.dumps(json.loads(numbers[0])), text)
    FILE.write_text(text + "\n", encoding="utf-8")


@cache
def _read() -> dict[str, Measured]:
    everything: dict[str, Measured] = json.loads(FILE.read_text(encoding="utf-8"))
    return everything


def _most_like(game: Game, subject: Subject) -> Measured:
    return _read()[_id_of_most_like(game, subject)]


@lru_cache(maxsize=512)
def _id_of_most_like(game: Game, subject: Subject) -> str:
    """Of the games with figures on a subject, the one with most fields in common. For one of them, that is itself."""

    def fields_in_common(other: Game) -> int:
        return sum(getattr(game, field.name) == getattr(other, field.name) for field in fields(Game))

    candidates = [other for other in GAMES.values() if subject in _read().get(other.id, {})]
    return max(candidates, key=fields_in_common).id

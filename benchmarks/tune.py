"""Fit the solver's weights: uv run -m benchmarks.tune SECONDS GAME...

An evolution strategy: each round tries mirrored random changes on a fresh handful of deals, and steps towards those
that met fewer positions and found shorter lines. Its deals start at 10^12, far from any that are measured.
"""

import json
import math
import random
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from app.rules import GAMES, deal
from app.solver import Budget, Verdict
from app.solver.library import ffi
from app.solver.search import search
from app.solver.strategies import TUNED, strategy_for

PAIRS = 6
# A line this many moves longer counts as much as e times as many positions.
MOVES_PER_FOLD = 60


def as_strategy(vector):
    *weights, by_stage, at_random = map(round, vector)
    half = len(weights) // 2
    by_stage = min(max(by_stage, 0), 16)
    return {
        "weight": [weights[:half], weights[half:]],
        "by_stage": by_stage,
        "at_random": min(max(at_random, 1), 16 - by_stage),
    }


def cost(vector, positions, budget):
    strategy, total = ffi.new("kabal_strategy *", list(as_strategy(vector).values())), 0.0
    for position in positions:
        verdict, result = search(position, budget, strategy=strategy)
        length = result.line.length if verdict is Verdict.WINNABLE else 2.2 * len(position.game.pack)
        total += math.log(result.positions + budget.positions / 40) + length / MOVES_PER_FOLD / position.game.decks**2
        total += verdict is Verdict.UNKNOWN
    return total / len(positions)


def tune(game, seconds, pool):
    start = strategy_for(game)
    vector = [*start["weight"][0], *start["weight"][1], start["by_stage"], start["at_random"]]
    chance, began = random.Random(), time.monotonic()
    hard = game.whole_runs_home and len(set(game.suits)) > 1
    budget, handful = Budget(None, 120_000 if hard else 30_000 * game.decks), 4 if hard else 16 // game.decks
    while (done := (time.monotonic() - began) / seconds) < 1:
        positions = []
        while len(positions) < handful:
            position = deal(game, 10**12 + chance.randrange(10**12))
            if search(position, Budget(None, 3000))[0] is not Verdict.UNWINNABLE:
                positions.append(position)
        changes = [[chance.gauss(0, 1.5 + 0.2 * abs(value)) for value in vector] for _ in range(PAIRS)]
        trials = [[v + sign * c for v, c in zip(vector, change, strict=True)] for change in changes for sign in (1, -1)]
        costs = list(pool.map(cost, trials, [positions] * len(trials), [budget] * len(trials)))
        gains = [minus - plus for plus, minus in zip(costs[::2], costs[1::2], strict=True)]
        step = (0.55 - 0.4 * done) / PAIRS / (math.sqrt(sum(gain**2 for gain in gains) / PAIRS) + 0.05)
        for gain, change in zip(gains, changes, strict=True):
            vector = [v + step * gain * c for v, c in zip(vector, change, strict=True)]
    return as_strategy(vector)


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as threads:
        for name in sys.argv[2:]:
            fitted = tune(GAMES[name], float(sys.argv[1]), threads)
            text = json.dumps(json.loads(TUNED.read_text()) | {name: fitted}, indent=2)
            TUNED.write_text(
                re.sub(r"\[\s+([-\d,\s]+?)\s+\]", lambda row: f"[{' '.join(row[1].split())}]", text) + "\n"
            )
            print(name, fitted, flush=True)

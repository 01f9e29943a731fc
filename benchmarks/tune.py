"""Fit the solver's strategy for some games, and store it in app/measurements.json.

    uv run -m benchmarks.tune SECONDS GAME...

This is an evolution strategy. Each round tries mirrored random changes on a fresh handful of deals, and steps towards
those that met fewer positions and found shorter lines. Its deals start at 10^12, far from any that are measured.
"""

import argparse
import math
import random
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from app import measurements
from app.rules import GAMES, deal
from app.rules.mechanics import WholeRuns
from app.solver import Budget, Verdict
from app.solver.native.known_rules import is_supported
from app.solver.search import search

FIRST_DEAL = 10**12
CHANGES_PER_ROUND = 6
# The search picks from its open list in cycles of this length.
PICKS_PER_CYCLE = 16
# A line this many moves longer costs as much as e times as many positions.
MOVES_PER_E_FOLD = 60
# A search that finds no line is charged for one with this many moves for each card.
MOVES_PER_CARD_WITHOUT_LINE = 2.2
# A deal that is proven lost this soon says little about the weights.
QUICK_LOSS = Budget(None, 3000)


def as_vector(strategy):
    first, second = strategy["weights"]
    return [*first, *second, strategy["stage_picks"], strategy["random_picks"]]


def as_strategy(vector):
    *weights, stage_picks, random_picks = map(round, vector)
    half = len(weights) // 2
    stage_picks = clamp(stage_picks, 0, PICKS_PER_CYCLE)
    random_picks = clamp(random_picks, 1, PICKS_PER_CYCLE - stage_picks)
    return {"weights": [weights[:half], weights[half:]], "stage_picks": stage_picks, "random_picks": random_picks}


def clamp(value, lowest, highest):
    return min(max(value, lowest), highest)


def moved(vector, change, distance):
    return [value + distance * step for value, step in zip(vector, change, strict=True)]


def cost_of_deal(strategy, position, budget):
    game = position.game
    verdict, result = search(position, budget, strategy=strategy)
    # The added term keeps very short searches from counting for too much.
    effort = math.log(result.positions + budget.positions / 40)
    moves = result.line.length if verdict is Verdict.WINNABLE else MOVES_PER_CARD_WITHOUT_LINE * len(game.pack)
    penalty = 1 if verdict is Verdict.UNKNOWN else 0
    return effort + moves / MOVES_PER_E_FOLD / game.decks**2 + penalty


def mean_cost(vector, positions, budget):
    strategy = as_strategy(vector)
    return sum(cost_of_deal(strategy, position, budget) for position in positions) / len(positions)


def round_size(game):
    """The budget for each search, and the number of deals in a round. Spider in several suits needs long searches."""
    if isinstance(game.foundation_rule, WholeRuns) and len(set(game.suits)) > 1:
        return Budget(None, 120_000), 4
    return Budget(None, 30_000 * game.decks), 16 // game.decks


def fresh_deals(game, count, chance):
    positions = []
    while len(positions) < count:
        position = deal(game, FIRST_DEAL + chance.randrange(FIRST_DEAL))
        verdict, _ = search(position, QUICK_LOSS)
        if verdict is not Verdict.UNWINNABLE:
            positions.append(position)
    return positions


def random_change(vector, chance):
    """Larger numbers change by more."""
    return [chance.gauss(0, 1.5 + 0.2 * abs(value)) for value in vector]


def improved(vector, cost, learning_rate, chance, pool):
    """One round: each change is tried forwards and backwards, and followed as far as the difference suggests."""
    changes = [random_change(vector, chance) for _ in range(CHANGES_PER_ROUND)]
    forward_costs = pool.map(cost, [moved(vector, change, 1) for change in changes])
    backward_costs = pool.map(cost, [moved(vector, change, -1) for change in changes])
    gains = [backward - forward for forward, backward in zip(forward_costs, backward_costs, strict=True)]

    typical_gain = math.sqrt(sum(gain**2 for gain in gains) / CHANGES_PER_ROUND)
    step = learning_rate / CHANGES_PER_ROUND / (typical_gain + 0.05)
    for gain, change in zip(gains, changes, strict=True):
        vector = moved(vector, change, step * gain)
    return vector


def tune(game, seconds, pool):
    vector = as_vector(measurements.strategy_for(game))
    budget, deals_per_round = round_size(game)
    chance = random.Random()
    began = time.monotonic()
    while (share_of_time := (time.monotonic() - began) / seconds) < 1:
        cost = partial(mean_cost, positions=fresh_deals(game, deals_per_round, chance), budget=budget)
        learning_rate = 0.55 - 0.4 * share_of_time
        vector = improved(vector, cost, learning_rate, chance, pool)
    return as_strategy(vector)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("seconds", type=float, metavar="SECONDS", help="how long to spend on each game")
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    arguments = parser.parse_args()
    if not arguments.seconds > 0:
        parser.error("SECONDS must be above zero")
    for name in arguments.games:
        if not is_supported(GAMES[name]):
            parser.error(f"the solver cannot play {name}")

    with ThreadPoolExecutor(2) as pool:
        for name in arguments.games:
            strategy = tune(GAMES[name], arguments.seconds, pool)
            measurements.write(GAMES[name], {"strategy": strategy})
            print(name, strategy, flush=True)


if __name__ == "__main__":
    main()

"""An evolution strategy, for fitting a list of numbers to a cost that is noisy and has no gradient.

Each round tries mirrored random changes on a fresh handful of deals, and steps towards those that cost less.
"""

import math
import time
from functools import partial

CHANGES_PER_ROUND = 6


def moved(vector, change, distance):
    return [value + distance * step for value, step in zip(vector, change, strict=True)]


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


def evolve(vector, mean_cost, fresh_cases, seconds, chance, pool):
    """`mean_cost` takes a vector and the cases of a round, which `fresh_cases` makes. Steps shrink as time runs out."""
    began = time.monotonic()
    while (share_of_time := (time.monotonic() - began) / seconds) < 1:
        cost = partial(mean_cost, cases=fresh_cases())
        learning_rate = 0.55 - 0.4 * share_of_time
        vector = improved(vector, cost, learning_rate, chance, pool)
    return vector

"""Under a budget of positions, one version of the solver gives exactly the same answers on every machine.

The daily deal rests on them, so two servers agree only while this holds. A change to the search or to a
game's strategy will fail here. If that is meant, consider `app.solver.VERSION`, and write the digests afresh:

    uv run -m tests.solver.test_released_results
"""

import hashlib
import json
from pathlib import Path

import pytest

from app.rules import GAMES, View, deal, legal_moves, play
from app.solver import Budget, fair_advice, is_dead_end, simple_line, simple_results, solve

FILE = Path(__file__).with_name("released_results.json")
RELEASED = json.loads(FILE.read_text(encoding="utf-8"))


def solved(position, budget, prune=True):
    solution = solve(position, budget, prune=prune)
    return [solution.verdict.value, solution.positions, *map(str, solution.moves)]


def shortened(position):
    return list(map(str, solve(position, Budget(None, 30_000), short=True).moves))


def advised(position):
    advice = fair_advice(View.of(position), Budget(None, 20_000))
    return [advice.positions, *(f"{list(map(str, each.plan))} {each.samples}" for each in advice.candidates)]


def played_simply(position):
    wins, progress = simple_results(position, range(2))
    return [f"{wins:.6f}", f"{progress:.6f}", *map(str, simple_line(position))]


def dead_ends_at_the_close(position):
    """For the position in which the simple player stops, and for each that is one move further on."""
    for move in simple_line(position):
        position = play(position, move)
    following = [play(position, move) for move in sorted(legal_moves(position), key=str)]
    return [is_dead_end(each) for each in (position, *following)]


def digests(game):
    deals = [deal(game, number) for number in range(1, 11)]
    results = {
        "pruned": [solved(position, Budget(None, 20_000)) for position in deals],
        "unpruned": [solved(position, Budget(None, 2000), prune=False) for position in deals[:3]],
        "one megabyte": solved(deals[0], Budget(None, megabytes=1), prune=False),
        "short": [shortened(position) for position in deals[:2]],
        "fair player": [advised(position) for position in deals[:2]],
        "simple player": [played_simply(position) for position in deals[:3]],
        "dead ends": [dead_ends_at_the_close(position) for position in deals],
    }
    return {subject: hashlib.sha256(json.dumps(each).encode()).hexdigest()[:12] for subject, each in results.items()}


@pytest.mark.parametrize("game", RELEASED)
def test_results_are_those_of_this_version(game):
    assert digests(GAMES[game]) == RELEASED[game]


if __name__ == "__main__":
    everything = {name: digests(game) for name, game in GAMES.items()}
    FILE.write_text(json.dumps(everything, indent=2) + "\n", encoding="utf-8")

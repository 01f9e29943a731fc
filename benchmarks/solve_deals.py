"""Solve deals on request, for `checkouts.py`. It uses only released names, so that any checkout's Python can run it.

Each line of input is JSON with the name of a function here and its arguments. Each line of output is its result.
"""

import json
import sys
import time

from app.rules import GAMES, deal
from app.solver import Budget, simple_results, solve


def solve_deal(game, number, budget):
    solution = solve(deal(GAMES[game], number), Budget(**budget))
    return {"verdict": solution.verdict.value, "moves": list(map(str, solution.moves)), "seconds": solution.cpu_seconds}


def time_deals(game, numbers):
    """The CPU seconds for all that `kabal solve --json` does: dealing, searching, replaying and writing out."""
    began = time.process_time()
    for number in numbers:
        json.dumps(solve_deal(game, number, {}))
    return time.process_time() - began


def simple_player_wins(game, number):
    wins, _ = simple_results(deal(GAMES[game], number), range(1))
    return wins == 1


FUNCTIONS = {function.__name__: function for function in (solve_deal, time_deals, simple_player_wins)}

for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(FUNCTIONS[name](*arguments)), flush=True)

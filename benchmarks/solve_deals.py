"""Solve deals on request, for `against.py`. It uses only released names, so that any checkout's Python can run it.

Each line of input is a game and a deal. Each line of output is JSON with the result and the CPU seconds that it took.
"""

import json
import sys

from app.rules import GAMES, deal
from app.solver import Budget, solve

# Without a limit in seconds, a search gives the same result every time.
BUDGET = Budget(seconds=None, positions=50_000)

for request in sys.stdin:
    game, number = request.split()
    solution = solve(deal(GAMES[game], int(number)), BUDGET)
    result = [solution.verdict.value, *map(str, solution.moves)]
    print(json.dumps({"result": result, "seconds": solution.cpu_seconds}), flush=True)

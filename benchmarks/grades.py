"""Whether the grades differ, on 200 deals of each: uv run -m benchmarks.grades [GAME...]

The simple player tries each deal again with seeds that played no part in grading it.
"""

import statistics
import sys
from itertools import count

from app.play.grading import Kind, grade, is_proven_winnable
from app.rules import GAMES, deal
from app.solver import Cancellation, simple_results

EACH = 200
GRADES = (Kind.EASY, Kind.MEDIUM, Kind.HARD)

print("| Game | Easy: won, progress | Medium | Hard | Thirds of progress |\n|---|---|---|---|---|")
for game in map(GAMES.get, sys.argv[1:] or GAMES):
    results, progress = {kind: [] for kind in GRADES}, []
    for number in count(8_000_001):
        if all(len(each) >= EACH for each in results.values()):
            break
        if is_proven_winnable(game, number, Cancellation()):
            result = simple_results(deal(game, number), range(100, 104))
            results[grade(game, number)].append(result)
            progress.append(result[1])
    cells = [
        ", ".join(f"{statistics.mean(part) * 100:.0f} %" for part in zip(*each[:EACH], strict=True))
        for each in results.values()
    ]
    thirds = ", ".join(f"{each:.2f}" for each in statistics.quantiles(progress, n=3))
    print(f"| `{game.id}` | {' | '.join(cells)} | {thirds} |", flush=True)

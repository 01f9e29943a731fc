"""Check that the grades differ, and print the table of docs/coach.md.

uv run -m benchmarks.grades [--write] [GAME...]

With --write it first finds the limits that split a game's winnable deals into three equal parts, and stores them.
"""

import statistics
from itertools import count, islice

from app import measurements
from app.play.deals.grades import DealKind, grade, is_proven_winnable, simple_progress
from app.rules import deal
from app.solver import Cancellation, simple_results

from .arguments import read_games_and_write

GRADES = (DealKind.EASY, DealKind.MEDIUM, DealKind.HARD)
DEALS_OF_EACH_GRADE = 200
DEALS_TO_FIT_ON = 600
# The check uses deals and seeds that played no part in finding the limits or in grading.
FIRST_DEAL_TO_CHECK = 8_000_001
FIRST_DEAL_TO_FIT_ON = 9_000_001
CHECKING_SEEDS = range(100, 104)
# If a grade is still not filled after this many winnable deals, its limits leave next to nothing in it.
MOST_DEALS_TO_CHECK = 5_000


def winnable_deals(game, first):
    return (number for number in count(first) if is_proven_winnable(game, number, Cancellation()))


def fit_limits(game):
    deals = islice(winnable_deals(game, FIRST_DEAL_TO_FIT_ON), DEALS_TO_FIT_ON)
    progress = [simple_progress(game, number) for number in deals]
    low, high = statistics.quantiles(progress, n=3)
    return {"hard_below": round(low, 2), "easy_from": round(high, 2)}


def results_by_grade(game):
    """For each grade, the share won and the progress in each of its deals."""
    results = {kind: [] for kind in GRADES}
    for number in islice(winnable_deals(game, FIRST_DEAL_TO_CHECK), MOST_DEALS_TO_CHECK):
        of_grade = results[grade(game, number)]
        if len(of_grade) < DEALS_OF_EACH_GRADE:
            of_grade.append(simple_results(deal(game, number), CHECKING_SEEDS))
        if all(len(each) == DEALS_OF_EACH_GRADE for each in results.values()):
            break
    return results


def table_cell(results):
    if not results:
        return "no deals"
    won = statistics.mean(won for won, _ in results)
    progress = statistics.mean(progress for _, progress in results)
    return f"{won * 100:.0f} %, {progress * 100:.0f} %"


def main():
    games, write = read_games_and_write(__doc__, stores="new limits")
    print("| Game | Easy: won, progress | Medium | Hard | Hard below | Easy from |")
    print("|---|---|---|---|---|---|")
    for game in games:
        if write:
            measurements.write(game, {"grade_limits": fit_limits(game)})
        limits = measurements.grade_limits_for(game)
        cells = " | ".join(map(table_cell, results_by_grade(game).values()))
        print(f"| `{game.id}` | {cells} | {limits['hard_below']:.2f} | {limits['easy_from']:.2f} |", flush=True)


if __name__ == "__main__":
    main()

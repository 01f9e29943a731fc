import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from app.rules import GAMES, deal
from app.solver import Budget, Cancellation, Verdict, solve

HARD = deal(GAMES["spider"], 2)


def test_a_budget_in_positions_gives_the_same_answer_on_any_thread():
    positions = [deal(game, number) for game in GAMES.values() for number in (1, 2)]

    def answer(position):
        return replace(solve(position, Budget(None, 20_000)), cpu_seconds=0)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, positions)) == list(map(answer, positions))


@pytest.mark.parametrize("budget", [Budget(0.01), Budget(None, 50), Budget(None, megabytes=1)], ids=str)
def test_running_out_is_unknown(budget):
    solution = solve(HARD, budget, prune=False)
    assert (solution.verdict, solution.moves) == (Verdict.UNKNOWN, ())


def test_python_runs_during_a_search_and_can_cancel_it():
    cancellation = Cancellation()
    threading.Timer(0.05, cancellation.cancel).start()
    solution = solve(HARD, Budget(None, 5_000_000, 1000), cancellation, prune=False)
    assert solution.verdict is Verdict.UNKNOWN
    assert solution.positions < 5_000_000


@pytest.mark.parametrize("limits", [{"seconds": 0}, {"positions": -1}, {"seconds": float("nan")}])
def test_an_empty_budget_is_an_error(limits):
    with pytest.raises(ValueError, match="above zero"):
        Budget(**limits)

"""A typed board can be a position that no deal leads to. The checked build runs these with its assertions on."""

import random

import pytest

from app.play.coach.plans import plan_line
from app.rules import GAMES, View
from app.solver import Budget, Verdict, fair_advice, is_dead_end, solve
from tests.support.samples import SAMPLED_GAMES
from tests.support.setups import jumbled

POSITIONS = 5


@pytest.mark.parametrize("game_id", SAMPLED_GAMES)
def test_the_solver_and_the_coach_take_any_position_that_the_reader_does(game_id):
    chance = random.Random(game_id)
    for _ in range(POSITIONS):
        position = jumbled(GAMES[game_id], chance)
        pruned = solve(position, Budget(None, 1500), short=Budget(None, 500))
        unpruned = solve(position, Budget(None, 1500), prune=False)
        assert {pruned.verdict, unpruned.verdict} != {Verdict.WINNABLE, Verdict.UNWINNABLE}, str(position)
        assert not (pruned.moves and is_dead_end(position)), str(position)
        assert len(plan_line(position, pruned.moves, most_goals=1).line) == len(pruned.moves)
        fair_advice(View.of(position), Budget(None, 1500))

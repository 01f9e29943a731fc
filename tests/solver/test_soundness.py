"""A loss cannot be replayed, so losses are checked against searches that prune nothing, and against other solvers."""

import random
from collections import Counter
from functools import reduce
from importlib import import_module

import pytest

from app.rules import GAMES, Status, deal, legal_moves, play, status
from app.solver import Budget, Verdict, is_dead_end, solve
from app.solver.search import search
from tests.support.answers import answer_lines
from tests.support.endgames import narrowed, random_endgame
from tests.support.wins import winning_line

SMALL = Budget(None, 20_000)


@pytest.fixture
def loose_game_at_once(monkeypatch):
    """Small searches would end before it joins in."""
    return lambda on: monkeypatch.setattr(import_module("app.solver.search"), "LOOSE_GAME_TURN", 0 if on else 10**9)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_pruned_and_unpruned_search_agree_on_thousands_of_endgames(game, loose_game_at_once):
    chance, seen = random.Random(game.id), Counter()
    shapes = [narrowed(game, 2), narrowed(game, 3), narrowed(game, 4), game]
    while seen.total() < 2500:
        shape = chance.choice(shapes)
        position = random_endgame(shape, chance, chance.randint(6, 10 + 3 * min(shape.columns, 5)))
        truth = search(position, SMALL, prune=False)[0]
        if truth is not Verdict.UNKNOWN:
            seen[truth] += 1
            for loose in (False, True):
                loose_game_at_once(loose)
                assert search(position, Budget(None, 2_000_000))[0] is truth, (shape.columns, str(position))
            assert truth is Verdict.UNWINNABLE or not is_dead_end(position)
    assert min(seen[Verdict.WINNABLE], seen[Verdict.UNWINNABLE]) >= 200


def can_win(position):
    """By the rules core alone."""
    waiting, seen = [position], {position}
    while waiting and len(seen) < 1500:
        position = waiting.pop()
        if position.won:
            return True
        fresh = {play(position, move) for move in legal_moves(position)} - seen
        seen |= fresh
        waiting += sorted(fresh, key=lambda each: (sum(map(len, each.foundations)), str(each)))
    return None if waiting else False


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_solver_agrees_with_a_search_by_the_rules_core(game):
    chance, shape = random.Random(game.id), narrowed(game, 2)
    positions = [random_endgame(shape, chance, 8) for _ in range(60)]
    truths = {position: truth for position in positions if (truth := can_win(position)) is not None}
    assert len(truths) > 30
    assert {position: solve(position, SMALL).verdict is Verdict.WINNABLE for position in truths} == truths


@pytest.mark.parametrize("game", GAMES)
def test_no_position_on_a_winning_line_is_called_lost(game, loose_game_at_once):
    number, line = winning_line(game)
    position = deal(GAMES[game], number)
    for index, move in enumerate(line):
        loose_game_at_once(index % 2)
        assert search(position, Budget(None, 3000))[0] is not Verdict.UNWINNABLE
        assert not is_dead_end(position)
        position = play(position, move)


@pytest.mark.parametrize(
    ("game", "number", "verdict"),
    [
        ("freecell", 11982, "unwinnable"),
        ("freecell", 617, "winnable"),
        ("yukon", 700178, "winnable"),
        ("beleaguered-castle", 67, "winnable"),
    ],
)
def test_well_known_deals(game, number, verdict):
    position = deal(GAMES[game], number)
    solution = solve(position, Budget(None, 2_000_000))
    assert solution.verdict == verdict
    assert (status(reduce(play, solution.moves, position)) is Status.WON) == (verdict == "winnable")


def test_no_verdict_contradicts_other_solvers():
    decided, contradicted = 0, []
    for game, number, theirs, _ in (line.split("\t") for line in answer_lines("verdicts.tsv")[1:]):
        ours = solve(deal(GAMES[game], int(number)), Budget(None, 300_000)).verdict
        decided += ours == theirs
        if ours != theirs and "unknown" not in (ours, theirs):
            contradicted.append((game, number, ours))
    assert contradicted == []
    assert decided > 650

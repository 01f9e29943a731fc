import random

import pytest

from app.play.autoplay import with_safe_moves
from app.rules import GAMES, History, Position, play
from app.rules.safety import safe_moves
from app.solver import Budget, Verdict
from app.solver.search import search
from tests.support.endgames import narrowed, random_endgame
from tests.support.wins import winning_line


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_safe_move_never_loses_a_solved_position(game):
    """Judged by the search that prunes nothing, since the other relies on these very rules."""
    chance, budget, tried = random.Random(game.id), Budget(None, 20_000), 0
    for _ in range(1200):
        position = random_endgame(narrowed(game, chance.randint(2, 4)), chance, chance.randint(5, 14))
        if safe_moves(position) and search(position, budget, prune=False)[0] is Verdict.WINNABLE:
            for move in safe_moves(position):
                tried += 1
                assert search(play(position, move), budget, prune=False)[0] is not Verdict.UNWINNABLE, str(position)
    # Nothing goes home singly in Spider, and in Castle any card may be needed for a higher one until the very end.
    assert tried > 5 or game.id == "castle" or game.whole_runs_home


@pytest.mark.parametrize("game", GAMES)
def test_it_never_loses_along_a_winning_line(game):
    deal, line = winning_line(game)
    history = History.start(GAMES[game], deal)
    for move in line:
        history = history.play(move)
        assert search(with_safe_moves(history).position, Budget(None, 3000))[0] is not Verdict.UNWINNABLE


@pytest.mark.parametrize(
    ("game", "piles", "safe"),
    [
        ("yukon", "t1: AS", True),
        ("yukon", "t1: 2S | f1: AS", False),
        ("yukon", "t1: 2S | f1: AS | f2: AH | f4: AD", True),
        ("russian", "t1: 2S | f1: AS", True),
        ("alaska", "t1: AS", False),
        ("castle", "t1: 2S | f1: AS | f2: AH | f3: AC | f4: AD", False),
        ("freecell", "t1: 2S | f1: AS", True),
        ("klondike", "w: AS", True),
        ("klondike-3", "w: AS", False),
    ],
)
def test_what_is_safe_depends_on_the_game(game, piles, safe):
    assert bool(safe_moves(Position.parse(GAMES[game], piles))) == safe

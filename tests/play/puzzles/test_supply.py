from unittest.mock import Mock

from app.measurements import spare_puzzles_for
from app.play.puzzles.supply import KEPT_READY, PuzzleSupply
from app.rules import GAMES
from app.solver import Cancellation
from app.web.games import advice_by_theme
from tests.support.coroutines import run
from tests.support.setups import a_puzzle


def test_puzzles_are_stocked_only_in_games_in_which_one_was_asked_for(pool, monkeypatch):
    finder = Mock(return_value=a_puzzle("russian"))
    monkeypatch.setattr("app.play.puzzles.supply.find_puzzle", finder)
    pool.close()
    supply = PuzzleSupply(None, pool, advice_by_theme)
    assert pool.slow.next_chore() is None

    assert run(supply.take(GAMES["russian"])) is None
    while chore := pool.slow.next_chore():
        chore(Cancellation())
    assert [call.args[0].id for call in finder.call_args_list] == ["russian"] * KEPT_READY
    assert run(supply.take(GAMES["russian"])) == a_puzzle("russian")


def test_a_slow_game_gives_a_spare_puzzle_when_none_is_found_in_time(pool, monkeypatch):
    monkeypatch.setattr("app.play.puzzles.supply.find_puzzle", lambda *_: None)
    monkeypatch.setattr("app.play.puzzles.supply.SECONDS_BEFORE_A_SPARE", 0.01)
    game = GAMES["double-yukon"]
    assert run(PuzzleSupply(None, pool, advice_by_theme).take(game)).code in spare_puzzles_for(game)

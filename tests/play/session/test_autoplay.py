import pytest

from app.play.session.autoplay import with_safe_moves
from app.rules import GAMES, History
from app.solver import Budget, Verdict, solve
from tests.support.wins import winning_line


@pytest.mark.parametrize("game", GAMES)
def test_it_never_loses_along_a_winning_line(game):
    deal, line = winning_line(game)
    history = History.start(GAMES[game], deal)
    for move in line:
        history = history.play(move)
        assert solve(with_safe_moves(history).position, Budget(None, 3000)).verdict is not Verdict.UNWINNABLE

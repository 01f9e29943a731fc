import pytest

from app.play.coach.assessment import assess
from app.rules import GAMES, History
from app.solver import Solution, Verdict
from tests.support.wins import winning_line

LETTERS = {"W": Verdict.WINNABLE, "L": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}


@pytest.mark.parametrize(
    ("verdicts", "last_winnable", "first_lost"),
    [
        ("WWWWLLLL", 3, 4),
        ("WW???LLL", 1, 5),
        ("W????WL?", 5, 6),
        ("LLLL", -1, 0),
        ("????", -1, -1),
        ("W?W", 2, -1),
        ("WW??", 1, -1),
    ],
)
def test_undecided_positions_are_searched_round_and_never_blamed(verdicts, last_winnable, first_lost):
    deal, line = winning_line("russian")
    history = History.start(GAMES["russian"], deal)
    for move in line[: len(verdicts) - 1]:
        history = history.play(move)
    known = {history.at(cursor).position: LETTERS[letter] for cursor, letter in enumerate(verdicts)}
    found = assess(history, lambda position: Solution(known[position]))
    assert (found.last_winnable, found.first_lost) == (last_winnable, first_lost)

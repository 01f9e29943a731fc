import pytest

from app.play.session.clock import clock_readings, time_since_last_action
from app.play.session.state import Session
from app.play.session.step_times import StepTimes
from app.rules import GAMES
from tests.support.sessions import played

FRESH = Session.fresh(GAMES["yukon"], 2)
STARTED = played(FRESH, ["t4-f"])


def test_the_clock_starts_with_the_first_move():
    assert time_since_last_action(FRESH, 9000, now=1_000_000) == 0


@pytest.mark.parametrize(
    ("reported", "gap", "spent"),
    [(2000, 86_400_000, 2000), (None, 3000, 3000), (None, 86_400_000, 60_000), (None, -50, 0)],
)
def test_only_time_at_the_table_counts(reported, gap, spent):
    assert time_since_last_action(STARTED, reported, now=STARTED.attempt.played_at + gap) == spent


def test_a_step_whose_time_is_not_known_is_given_the_most_that_it_can_have_taken():
    attempt = STARTED.attempt._replace(clock=9000, times=StepTimes.of([None, 7000, None]))
    assert clock_readings(attempt) == [0, 7000, 7000, 9000]


@pytest.mark.parametrize(("number", "readings"), [(1, [9]), (2, [1, 9]), (3, [1, 2, 9]), (4, [1, 2, 3, 9])])
def test_a_new_step_takes_the_place_of_the_times_that_were_undone(number, readings):
    assert StepTimes.of([1, 2, 3]).with_step(number, 9).readings == readings

import pytest

from app.play.session.clock import clocks_after
from app.play.session.state import Session
from app.rules import GAMES

FRESH = Session.fresh(GAMES["yukon"], 2)
STARTED = FRESH._replace(history=FRESH.history.play("t4-f"), revision=1, clock=5000, played_at=1_000_000)
NEXT = STARTED.history.play("t4-f")


def test_the_clock_starts_with_the_first_move():
    assert clocks_after(FRESH, STARTED.history, 9000, at=1_000_000) == (0, 0)


@pytest.mark.parametrize(
    ("spent", "gap", "clock"),
    [(2000, 86_400_000, 7000), (None, 3000, 8000), (None, 86_400_000, 65_000), (None, -50, 5000)],
)
def test_only_time_at_the_table_counts(spent, gap, clock):
    assert clocks_after(STARTED, NEXT, spent, at=STARTED.played_at + gap) == (clock, 0)


def test_restart_sets_the_clock_aside_and_only_undo_brings_it_back():
    history = STARTED.history.restart()
    assert clocks_after(STARTED, history, 1000, at=0) == (0, 6000)
    restarted = STARTED._replace(history=history, clock=0, clock_before_restart=6000)
    assert clocks_after(restarted, history.undo(), 500, at=0) == (6500, 0)
    assert clocks_after(restarted, history.play("t4-f"), 500, at=0) == (500, 0)

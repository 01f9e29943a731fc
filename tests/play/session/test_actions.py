"""`act` needs no database, no server and no clock."""

import pytest

from app.play.session.actions import (
    Finish,
    KeepAdvice,
    PlayMove,
    Redo,
    Restart,
    Rewind,
    Seek,
    TakeOver,
    Undo,
    act,
)
from app.play.session.notes import NO_NOTES, AdviceKind, Notes
from app.play.session.refusals import StaleRevision
from app.play.session.results import Result
from app.play.session.state import Session
from app.rules import GAMES, History, Reason, UnreadableMove
from app.solver import Verdict
from tests.support.wins import line_to_finish

YUKON = GAMES["yukon"]
FRESH = Session.fresh(YUKON, 2)
STARTED = act(FRESH, PlayMove("t4-f", revision=0), now=1000)
HINT = Notes(Verdict.WINNABLE, "t4-f t4-f", AdviceKind.HINT)


def ready_to_finish():
    deal, line = line_to_finish("yukon")
    session = Session.fresh(YUKON, deal)
    for move in line:
        session = act(session, PlayMove(move, revision=session.revision, spent=1000), now=1)
    return session


def test_a_move_gives_the_next_revision_and_leaves_the_old_session_as_it_was():
    assert (STARTED.revision, STARTED.history.steps, STARTED.started_at) == (1, ("t4-f",), 1000)
    assert Session.fresh(YUKON, 2) == FRESH


def test_the_same_action_on_the_same_session_gives_the_same_result():
    assert act(FRESH, PlayMove("t4-f", revision=0), now=1000) == STARTED


@pytest.mark.parametrize("revision", [0, 2, None])
def test_an_action_for_another_board_is_stale(revision):
    assert act(STARTED, Undo(revision=revision), now=2000) == StaleRevision()


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (PlayMove("t3-t1", revision=0), Reason.WRONG_SUIT),
        (Undo(revision=0), Reason.NOTHING_TO_UNDO),
        (Redo(revision=0), Reason.NOTHING_TO_REDO),
        (Finish(revision=0), Reason.DECISIONS_REMAIN),
    ],
)
def test_a_refusal_is_returned_and_not_raised(action, reason):
    assert act(FRESH, action, now=1000).reason is reason


def test_text_that_is_no_move_is_refused():
    assert isinstance(act(FRESH, PlayMove("hello", revision=0), now=1000), UnreadableMove)


@pytest.mark.parametrize("action", [Restart(revision=0), Seek(None, revision=0), Seek(99, revision=0)])
def test_with_nothing_to_change_the_very_same_session_comes_back(action):
    assert act(FRESH, action, now=1000) is FRESH


def test_automatic_play_joins_the_step_unless_the_coach_is_showing_a_line():
    move = PlayMove("t4-f", revision=0)
    showing = FRESH._replace(notes=HINT._replace(showing=AdviceKind.SHOW))
    assert act(FRESH, move, now=1, autoplay=True).history.move_count > 1
    assert act(showing, move, now=1, autoplay=True).history.move_count == 1


def test_advice_counts_as_help_and_keeps_the_revision():
    assert act(STARTED, KeepAdvice(HINT, revision=1), now=2000) == STARTED._replace(helped=True, notes=HINT)


def test_a_rewind_counts_as_help_and_can_be_redone():
    rewound = act(STARTED, Rewind(0, HINT, revision=1), now=2000)
    assert (rewound.helped, rewound.notes, rewound.history.can_redo) == (True, HINT, True)


def test_taking_over_needs_the_revision_only_if_there_are_moves_to_lose():
    replay = History.start(YUKON, 2).play("t2-t1x4")
    advised = FRESH._replace(notes=HINT)
    taken = act(advised, TakeOver(replay, revision=None), now=1)
    assert (taken.history, taken.helped, taken.notes) == (replay, True, NO_NOTES)
    assert act(STARTED, TakeOver(replay, revision=None), now=1) == StaleRevision()
    assert act(STARTED, TakeOver(replay, revision=1), now=1).history == replay


def test_a_win_sets_bests_but_going_over_it_again_does_not():
    session = ready_to_finish()
    won = act(session, Finish(revision=session.revision, spent=1000), now=1)
    assert (won.result, won.best_clock, won.best_moves) == (Result.WON, won.clock, won.history.move_count)

    restarted = act(won, Restart(revision=won.revision), now=1)
    first_step = act(restarted, Redo(revision=restarted.revision, spent=1), now=1)
    again = act(first_step, Seek(won.history.cursor, revision=first_step.revision, spent=1), now=1)
    assert (again.clock, again.best_clock) == (2, won.best_clock)

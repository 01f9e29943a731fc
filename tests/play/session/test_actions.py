"""`act` needs no database, no server and no clock."""

import pytest

from app.play.session.actions import Finish, KeepAdvice, PlayMove, Redo, Restart, Rewind, Seek, TakeOver, Undo, act
from app.play.session.notes import NO_NOTES, AdviceKind, Notes
from app.play.session.refusals import GameNotFound, NothingToTakeOver, StaleRevision
from app.play.session.state import Session
from app.rules import GAMES, History, Reason, UnreadableMove
from app.solver import Verdict
from tests.support.sessions import do
from tests.support.wins import winning_line

YUKON = GAMES["yukon"]
TOKEN = "0123456789abcdef"
FRESH = Session.fresh(YUKON, 2)
STARTED = act(FRESH, PlayMove("t4-f", revision=0), now=1000, token=TOKEN)
HINT = Notes(verdict=Verdict.WINNABLE, plan="t4-f t4-f", showing=AdviceKind.HINT)


def test_a_move_gives_the_next_revision_and_leaves_the_old_session_as_it_was():
    assert (STARTED.revision, STARTED.history.steps, STARTED.attempt.started_at) == (1, ("t4-f",), 1000)
    assert Session.fresh(YUKON, 2) == FRESH


def test_the_same_action_on_the_same_session_gives_the_same_result():
    assert act(FRESH, PlayMove("t4-f", revision=0), now=1000, token=TOKEN) == STARTED


@pytest.mark.parametrize("revision", [0, 2, None])
def test_an_action_for_another_board_is_stale(revision):
    assert act(STARTED, Undo(revision=revision), now=2000, token=TOKEN) == StaleRevision()


def test_an_action_for_a_game_that_is_not_there_says_so():
    assert act(FRESH, Undo(revision=5), now=2000, token=TOKEN) == GameNotFound()


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ((PlayMove, "t3-t1"), Reason.WRONG_SUIT),
        ((Undo,), Reason.NOTHING_TO_UNDO),
        ((Redo,), Reason.NOTHING_TO_REDO),
        ((Finish,), Reason.DECISIONS_REMAIN),
    ],
)
def test_a_refusal_is_returned_and_not_raised(action, reason):
    assert do(FRESH, *action).reason is reason


def test_text_that_is_no_move_is_refused():
    assert isinstance(do(FRESH, PlayMove, "hello"), UnreadableMove)


@pytest.mark.parametrize("action", [(Restart,), (Seek, None), (Seek, 99)])
def test_with_nothing_to_change_the_very_same_session_comes_back(action):
    assert do(FRESH, *action) is FRESH


def test_automatic_play_joins_the_step_unless_the_coach_is_showing_a_line():
    showing = FRESH._replace(notes=HINT.but(showing=AdviceKind.SHOW))
    assert do(FRESH, PlayMove, "t4-f", autoplay=True).history.move_count > 1
    assert do(showing, PlayMove, "t4-f", autoplay=True).history.move_count == 1


def test_advice_counts_as_help_and_keeps_the_revision():
    advised = do(STARTED, KeepAdvice, HINT)
    assert (advised.attempt.helped, advised.facts.helped, advised.notes, advised.revision) == (True, 1, HINT, 1)


def test_a_rewind_counts_as_help_and_can_be_redone():
    rewound = do(STARTED, Rewind, 0, HINT)
    assert (rewound.attempt.helped, rewound.notes, rewound.history.can_redo) == (True, HINT, True)


def take_over(session, step, whole, revision=None):
    return act(session, TakeOver(step, whole, revision=revision), now=1, token=TOKEN[::-1])


def test_taking_over_needs_the_revision_only_if_there_are_moves_to_set_aside():
    replay = History.start(YUKON, 2).play("t2-t1x4")
    taken = take_over(FRESH._replace(notes=HINT), replay, replay)
    assert (taken.history, taken.facts.helped, taken.notes) == (replay, 1, NO_NOTES)
    assert take_over(taken, replay, replay) is taken
    assert take_over(STARTED, replay, replay) == StaleRevision()
    taken = take_over(STARTED, replay, replay, revision=1)
    assert (taken.history, taken.beneath) == (replay, STARTED.attempt)


def test_a_replay_cannot_be_won_without_a_move():
    number, line = winning_line("russian")
    whole = History.start(GAMES["russian"], number)
    for move in line:
        whole = whole.play(move)
    fresh = Session.fresh(whole.game, number)
    assert take_over(fresh, whole, whole) == NothingToTakeOver()
    almost = do(take_over(fresh, whole.at(5), whole), Seek, len(line))
    assert (almost.history.cursor, almost.latest) == (len(line) - 1, None)
    assert do(almost, PlayMove, line[-1]).attempt.result == "w"

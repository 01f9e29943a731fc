"""Which attempt each change belongs to, and what time it has."""

from functools import cache

import pytest

from app.play.session.actions import Finish, KeepAdvice, PlayMove, Redo, Restart, Seek, Undo
from app.play.session.notes import NO_NOTES
from app.play.session.seen import seen_cards
from app.play.session.state import Session
from app.rules import GAMES, can_finish, legal_moves
from app.store.records import Origin, Result
from tests.support.sessions import do, played
from tests.support.wins import line_to_finish, winning_line

DEAL, LINE = winning_line("russian")
FRESH = Session.fresh(GAMES["russian"], DEAL)


@cache
def after(steps):
    """Each step takes a second, but for the first, with which the clock starts."""
    return played(FRESH, LINE[:steps])


def ready_to_finish():
    return after(len(line_to_finish("russian")[1]))


def other_move(session):
    """A move that is not the one that Redo would play."""
    next_step = session.history.steps[session.history.cursor]
    return next(str(move) for move in legal_moves(session.history.position) if str(move) != next_step)


def redone(session, steps, spent=0):
    for _ in range(steps):
        session = do(session, Redo, spent=spent)
    return session


def test_each_step_keeps_its_time_and_undone_time_still_counts():
    session = do(after(3), Undo, spent=500)
    session = do(session, PlayMove, LINE[2], spent=700)
    assert (session.attempt.times.readings, session.attempt.clock) == ([0, 1000, 3200], 3200)


def test_a_win_from_the_deal_sets_both_bests():
    won = after(len(LINE)).attempt
    assert (won.result, won.best_clock, won.best_moves) == (Result.WON, won.clock, len(LINE))


def test_undo_after_restart_brings_the_same_attempt_back_with_all_its_time():
    restarted = do(after(10), Restart, spent=400)
    assert (restarted.attempt.is_draft, restarted.attempt.clock, restarted.latest.clock) == (True, 0, 9400)
    back = do(restarted, Undo, spent=600)
    assert (back.attempt.id, back.attempt.clock, back.beneath) == (after(10).attempt.id, 10_000, None)


def test_redone_moves_bring_their_time_back_once():
    session = redone(do(after(10), Restart), 5, spent=10)
    assert session.attempt.clock == 4000 + 50
    assert do(do(session, Undo), Redo).attempt.clock == 4000 + 50


@pytest.mark.parametrize("way", ["redo", "seek"])
def test_restart_and_redo_cannot_set_a_time_that_nobody_played(way):
    before = ready_to_finish()
    restarted = do(before, Restart)
    steps = before.history.cursor
    caught_up = redone(restarted, steps, spent=100) if way == "redo" else do(restarted, Seek, steps)
    won = do(caught_up, Finish, spent=1000).attempt
    hurrying = 100 * steps if way == "redo" else 0
    assert (won.id, won.best_clock) == (before.attempt.id, before.attempt.clock + hurrying + 1000)


def test_only_a_different_move_after_a_restart_begins_another_attempt():
    first = after(10)
    same = played(do(first, Restart), LINE[:3], spent=50)
    assert (same.latest.id, same.attempt.clock, same.history.steps) == (first.attempt.id, 150, first.history.steps)

    second = do(same, PlayMove, other_move(same), spent=50)
    assert second.attempt.id != first.attempt.id
    assert (second.attempt.times.readings, second.attempt.origin) == ([50, 100, 150, 200], Origin.DEAL)
    assert second.revision == first.revision + 5


def test_looking_back_from_a_win_changes_nothing_and_begins_nothing():
    won = after(len(LINE))
    looking = do(do(won, Undo, spent=999), KeepAdvice, NO_NOTES)
    assert (looking.attempt.is_draft, looking.latest) == (True, won.attempt)
    assert do(looking, Redo, spent=999).attempt == won.attempt


@pytest.mark.parametrize("way_back", [[(Undo,)], [(Restart,), (Seek, len(LINE) - 1)]], ids=["undo", "restart"])
def test_playing_on_from_a_win_is_another_attempt_that_sets_no_best(way_back):
    session = won = after(len(LINE))
    for action in way_back:
        session = do(session, *action)
    again = do(session, PlayMove, LINE[-1]).attempt
    assert again.id != won.attempt.id
    assert (again.result, again.origin, again.best_clock) == (Result.WON, Origin.BRANCH, None)


def test_playing_a_won_deal_again_from_the_start_can_set_a_best():
    again = played(do(after(len(LINE)), Restart), LINE, spent=10).attempt
    assert (again.origin, again.best_clock) == (Origin.DEAL, 10 * len(LINE))


def test_help_carries_over_to_later_attempts():
    helped = do(after(len(LINE) - 30), KeepAdvice, NO_NOTES)
    again = played(do(played(helped, LINE[-30:]), Restart), LINE).attempt
    assert (again.result, again.best_clock) == (Result.WON_WITH_HELP, None)


def test_finish_on_offer_stays_a_win_whatever_is_undone():
    ready = ready_to_finish()
    undone = do(ready, Undo)
    assert not can_finish(undone.history.position)
    assert undone.latest == ready.attempt


@pytest.mark.parametrize("by_hand", [False, True])
def test_undoing_out_of_finish_and_coming_back_neither_loses_nor_doubles_time(by_hand):
    session = ready = ready_to_finish()
    forward = (PlayMove, ready.history.steps[-1]) if by_hand else (Redo,)
    for _ in range(3):
        session = do(do(session, Undo, spent=12_000), *forward, spent=1000)
    assert (session.attempt.id, session.attempt.clock) == (ready.attempt.id, ready.attempt.clock + 39_000)


def test_the_clock_does_not_jump_when_all_the_moves_are_played_again_by_hand():
    again = played(do(after(10), Restart), LINE[:10], spent=50)
    assert (again.attempt.clock, again.latest.id) == (500, after(10).attempt.id)
    assert played(again, LINE[10:11], spent=50).attempt.clock == 550


def test_an_undo_among_the_last_cards_costs_no_best():
    steps = len(LINE) - 3
    won = played(do(after(steps), Undo), LINE[steps - 1 :]).attempt
    assert (won.id, won.best_moves) == (after(steps).attempt.id, len(LINE))


def test_a_card_that_was_turned_up_stays_seen_when_its_move_is_undone_and_replaced():
    fresh = Session.fresh(GAMES["yukon"], 2)
    turning = next(move for move in legal_moves(fresh.history.position) if move.size == 5)
    hidden = fresh.history.position[turning.source][-6]
    session = played(do(played(fresh, [str(turning)]), Undo), ["t4-f"])
    assert seen_cards(session.attempt) == (hidden,)


def test_the_stock_is_seen_once_however_often_it_goes_round():
    fresh = Session.fresh(GAMES["klondike-3"], 1)
    stock = fresh.history.position["s"]
    assert seen_cards(played(fresh, ["deal"]).attempt) == stock[:-4:-1]
    assert seen_cards(played(fresh, ["deal"] * 20).attempt) == stock[::-1]

"""Following hints, with the real coach and sessions but no database or server."""

import random
from dataclasses import replace

import pytest

from app.play.coach.analyst import Analyst
from app.play.coach.hints import fair_hint, hint
from app.play.session.notes import NO_NOTES, AdviceKind, read_notes
from app.play.session.seen import cards_known
from app.play.session.state import Session
from app.rules import GAMES, View, deal, legal_moves
from app.solver import Budget, Verdict, simple_line, solve
from app.web.text.advice import advice_shown
from app.web.text.language import load_language
from app.web.text.names import Names
from tests.support.coroutines import run
from tests.support.samples import SAMPLED_GAMES, sampled
from tests.support.sessions import played
from tests.support.unseen import HIDING_GAMES, with_unseen_shuffled
from tests.support.wins import winning_line

NAMES = Names(load_language("en"))
PROOF = Budget(None, 5000)


def asked(analyst, ask, session):
    """The session with the answer in its notes, which have been through their stored form, and what the table says."""
    notes = run(ask(analyst, session.attempt, session.notes))
    assert read_notes(notes.stored_form()) == notes
    session = session._replace(notes=notes)
    return session, advice_shown(NAMES, session, always_check=False)


def followed(analyst, ask, session):
    """Each session on the way, with its advice, until a hint has no move."""
    for _ in range(1000):
        if session.history.position.won:
            return
        session, advice = asked(analyst, ask, session)
        yield session, advice
        if not advice.hint:
            return
        # Asking again within a plan is tested elsewhere, and for the fair coach it is slow.
        line = session.notes.line_shown[: session.notes.goals[0].moves_left]
        for move in line[:-1]:
            session = played(session, [str(move)])
            yield session, advice
        session = played(session, [str(line[-1])])
    raise AssertionError("the hints do not end")


def lost_games(game):
    """Deals that are lost from the start or, where those are too rare, as early as the simple player loses them."""
    for number in range(1, 200):
        if solve(deal(game, number), PROOF).verdict is Verdict.UNWINNABLE:
            yield Session.fresh(game, number)
    for number in range(1, 200):
        session = played(Session.fresh(game, number), map(str, simple_line(deal(game, number))))
        if solve(session.history.position, PROOF).verdict is Verdict.UNWINNABLE:
            positions = session.history.positions()
            first_lost = next(
                cursor
                for cursor in range(len(positions))[::-1]
                if solve(positions[cursor], PROOF).verdict != "unwinnable"
            )
            yield played(Session.fresh(game, number), session.history.steps[: first_lost + 1])


@pytest.mark.parametrize("game", SAMPLED_GAMES)
def test_hints_end_in_lost_games_and_never_come_back_to_a_position(analyst, game):
    games = lost_games(GAMES[game])
    for _ in range(3):
        way = list(followed(analyst, hint, next(games)))
        positions = [session.history.position for session, _ in way]
        assert len(set(positions)) == len(positions)
        assert {advice.headline for _, advice in way} == {"This game cannot be won from here."}
        assert way[-1][1].hint == ""


@pytest.mark.parametrize(("game", "number"), [("klondike", 68), ("yukon", 28), ("klondike-3", 7), ("russian", 2)])
def test_the_fair_coach_calls_a_game_lost_only_when_every_layout_is(analyst, game, number):
    way = list(followed(analyst, fair_hint, Session.fresh(GAMES[game], number)))
    assert (way[0][1].stands, way[-1][1].stands, way[-1][1].hint) == ("unknown", "unwinnable", "")
    session = next(session for session, advice in way if advice.stands is Verdict.UNWINNABLE)
    chance = random.Random(game)
    for _ in range(20):
        layout = with_unseen_shuffled(session.history.position, cards_known(session.attempt), chance)
        assert solve(layout, PROOF).verdict is Verdict.UNWINNABLE


def in_position(session, position):
    attempt = session.attempt._replace(seen=cards_known(session.attempt))
    return session._replace(attempt=attempt._replace(history=replace(session.history, position=position)))


@pytest.mark.parametrize("game", sampled(HIDING_GAMES, "yukon", "klondike-3", "spider-1"))
def test_shuffling_the_unseen_cards_changes_no_fair_hint(pool, game):
    number, line = winning_line(game)
    chance = random.Random(game)
    for moves in (0, len(line) // 4):
        session = played(Session.fresh(GAMES[game], number), line[:moves])
        real = session.history.position
        shuffled = with_unseen_shuffled(real, cards_known(session.attempt), chance)
        assert shuffled != real

        answers = []
        for position in (real, shuffled):
            # Each has an analyst of its own, so that neither is answered from memory.
            analyst = Analyst(pool, seconds=1, megabytes=160)
            once, goal = asked(analyst, fair_hint, in_position(session, position))
            answers.append((goal, asked(analyst, fair_hint, once)[1], once.notes))
        assert answers[0] == answers[1]
        assert answers[0][0].hint in map(str, legal_moves(real))


def test_what_the_knowing_coach_found_does_not_reach_the_fair_one(analyst):
    fresh = Session.fresh(GAMES["yukon"], 220814737)
    told, knowing = asked(analyst, hint, fresh)
    assert asked(analyst, fair_hint, told)[1] == asked(analyst, fair_hint, fresh)[1] != knowing


def test_a_card_that_was_seen_before_an_undo_is_known_to_the_fair_coach():
    session = played(Session.fresh(GAMES["klondike"], 1), ["deal"] * 3)
    undone = session.attempt._replace(history=session.history.at(0))
    assert len(View.of(undone.history.position, cards_known(undone)).unseen_cards) == 21 + 24 - 3


def test_notes_of_the_first_release_still_show_their_move():
    stored = '{"verdict": "winnable", "plan": "t4-f t4-f", "showing": "hint", "first_lost": 0}'
    session = Session.fresh(GAMES["yukon"], 2)._replace(notes=read_notes(stored))
    advice = advice_shown(NAMES, session, always_check=False)
    assert (advice.kind, advice.hint, advice.arrow) == (AdviceKind.HINT, "t4-f", "t4-f")
    assert played(session, ["t4-f"]).notes == NO_NOTES.but(verdict=Verdict.WINNABLE, plan="t4-f")

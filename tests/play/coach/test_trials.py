"""The judge of a second try agrees with the review that offered it."""

import pytest

from app.play.coach.intents import through_draws
from app.play.coach.review.reviewer import Reviewer
from app.play.coach.review.story import MomentKind
from app.play.coach.trials import another_try, judge
from app.play.session.notes import Judgement
from app.play.session.state import Session
from app.rules import DEAL, GAMES, deal
from app.solver import Budget, solve
from tests.support.coroutines import run
from tests.support.sessions import played

EXPECTED = {
    MomentKind.LONG_WAY: {Judgement.SHORTER, Judgement.SKIPS_DETOUR},
    MomentKind.NEEDLESS_STOP: {Judgement.SKIPS_DETOUR},
}


def long_win(game, number):
    line = solve(deal(GAMES[game], number), Budget(None, 100_000)).moves
    return played(Session.fresh(GAMES[game], number), map(str, line)).attempt


async def whole_story(analyst, history):
    reviewer = Reviewer(analyst)
    while not (story := await reviewer.story(history)).is_complete:
        pass
    return story


def judged(analyst, attempt, cursor, moves):
    history = attempt.history.at(cursor)
    for move in moves:
        history = history.play(move)
    return run(judge(analyst, history, another_try(attempt, cursor).trial))


@pytest.mark.parametrize(("game", "number"), [("beleaguered-castle", 4), ("freecell", 1), ("klondike-3", 1)])
def test_the_answer_to_each_moment_of_a_win_is_judged_to_be_better(analyst, game, number):
    attempt = long_win(game, number)
    moments = [each for each in run(whole_story(analyst, attempt.history)).moments if each.kind in EXPECTED]
    assert moments
    for moment in moments:
        answer = through_draws(GAMES[game], moment.better)
        assert judged(analyst, attempt, moment.cursor, answer) in EXPECTED[moment.kind], moment


def test_a_draw_is_judged_only_with_the_move_that_follows_it(analyst):
    attempt = long_win("klondike", 1)
    steps = attempt.history.steps
    cursor = steps.index(str(DEAL))
    end = next(index for index in range(cursor, len(steps)) if steps[index] != str(DEAL))
    assert judged(analyst, attempt, cursor, steps[cursor:end]) is Judgement.PENDING
    assert judged(analyst, attempt, cursor, steps[cursor : end + 1]) is Judgement.SAME

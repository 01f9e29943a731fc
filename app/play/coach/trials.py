"""Judging a move that the player tries in place of the one that a review pointed out."""

from asyncio import to_thread
from functools import reduce

from ...rules import DEAL, History, Move, Position, can_finish, legal_moves
from ...rules.judge import play_unchecked
from ...rules.notation import JOINER, moves_of
from ...rules.view import has_one_layout
from ...solver import Verdict
from ..search_pool import Urgency
from ..session.actions import TryAgain
from ..session.attempt import Attempt
from ..session.notes import Judgement, Trial, as_line, as_plan
from ..session.state import Session
from .analyst import Analyst
from .intents import cursor_after_choice, through_draws
from .review.choices import choice_at, is_clearly_better, up_to_unseen_card
from .review.detours import shortcut_at


def another_try(attempt: Attempt, cursor: int) -> TryAgain:
    steps = attempt.history.steps
    if not steps or attempt.history.made_up:
        return TryAgain(attempt, None)
    cursor = min(cursor, len(steps) - 1)
    game = attempt.history.at(len(steps))
    step = JOINER.join(steps[cursor : cursor_after_choice(game, cursor)])
    is_win = game.position.won or can_finish(game.position)
    shortcut = as_plan(shortcut_at(game, cursor)) if is_win else ""
    return TryAgain(attempt, Trial(attempt.id, cursor, step, shortcut))


def awaits_judgement(session: Session) -> bool:
    trial = session.notes.trial
    return bool(trial and trial.judgement is Judgement.PENDING and session.history.cursor > trial.cursor)


async def judge(analyst: Analyst, history: History, trial: Trial) -> Judgement:
    """`history` stands after the steps that were tried. Only quick searches are used, since a move waits for this."""
    start = await to_thread(history.at, trial.cursor)
    tried_steps = history.steps[trial.cursor : history.cursor]
    first_played = start.play(*moves_of([trial.step]))
    if history.game.stock_rule.cycles and history.last_step == [DEAL]:
        return Judgement.PENDING
    if history.position == first_played.position:
        return Judgement.SAME
    if _begins_alike(start.position, moves_of(tried_steps), as_line(trial.shortcut)):
        return Judgement.SKIPS_DETOUR

    old = await analyst.solve_quickly(first_played.position, short=True)
    new = await analyst.solve_quickly(history.position, short=True)
    if old.verdict is Verdict.UNWINNABLE and new.verdict is Verdict.WINNABLE:
        return Judgement.CHOICE_AHEAD if await to_thread(_can_be_taken_back, history) else Judgement.SAVES_GAME

    tried = await to_thread(choice_at, history, trial.cursor, tried_steps)
    first = tried._replace(moves=up_to_unseen_card(tried.view, moves_of([trial.step])))
    if not has_one_layout(tried.view) and await analyst.run(Urgency.QUICK, is_clearly_better, tried, first):
        return Judgement.SAFER_BUT_LOST if new.verdict is Verdict.UNWINNABLE else Judgement.SAFER
    if new.verdict is Verdict.UNWINNABLE:
        return Judgement.LOSES
    if Verdict.UNKNOWN in (old.verdict, new.verdict):
        return Judgement.UNSURE
    is_shorter = history.move_count + len(new.moves) < first_played.move_count + len(old.moves)
    return Judgement.SHORTER if is_shorter else Judgement.NO_BETTER


def _begins_alike(start: Position, tried: list[Move], line: list[Move]) -> bool:
    """Positions are compared, since one move can be written in several ways."""
    tried_first, line_first = (through_draws(start.game, moves) for moves in (tried, line))
    return bool(line) and reduce(play_unchecked, tried_first, start) == reduce(play_unchecked, line_first, start)


def _can_be_taken_back(history: History) -> bool:
    """Whether one move leads back to the position before the last step."""
    before = history.at(history.cursor - 1).position
    return any(play_unchecked(history.position, move) == before for move in legal_moves(history.position))

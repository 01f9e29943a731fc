"""The advice that is on the table, ready to be shown."""

from typing import NamedTuple

from ...play.coach.intents import Stride, strides_of
from ...play.coach.reasons import reason_for
from ...play.session.goals import Aim, Goal
from ...play.session.notes import HINTS, AdviceKind, FairNotes, Judgement, Notes, Trial
from ...play.session.state import Session
from ...rules import STOCK, WASTE, Card, History, PileKind, Position, Status, View
from ...rules.notation import moves_of
from ...rules.setups import PuzzleLabel, puzzle_of
from ...solver import Verdict
from .language import N_
from .names import Names
from .plans import goal_text, move_text, reason_text
from .prose import PERCENT_STEP, Writer, joined
from .puzzles import ruling_text, task

_VERDICTS = {
    Verdict.WINNABLE: N_("You can still win."),
    Verdict.UNWINNABLE: N_("This game cannot be won from here."),
    Verdict.UNKNOWN: N_("Not sure if you can still win."),
}
_BETTER = N_("That is a better move.")
_NOT_BETTER = N_("That is no better.")
# Each has a headline, and what follows it.
_JUDGEMENTS = {
    Judgement.CHOICE_AHEAD: (N_("No harm done."), N_("That move can be reversed, so the real choice is still ahead.")),
    Judgement.SAME: (_NOT_BETTER, N_("It is what you played the first time.")),
    Judgement.SAVES_GAME: (_BETTER, N_("You can still win.")),
    Judgement.SAFER: (_BETTER, N_("It leaves a win in clearly more of the ways the unseen cards could lie.")),
    Judgement.SAFER_BUT_LOST: (_BETTER, N_("It was the safer choice, but as the cards lie it loses.")),
    Judgement.SHORTER: (_BETTER, N_("The solver finds a shorter win after it.")),
    Judgement.SKIPS_DETOUR: (_BETTER, N_("It gets you to the same place without the detour.")),
    Judgement.NO_BETTER: (_NOT_BETTER, N_("You can still win, but the solver finds no shorter way.")),
    Judgement.LOSES: (_NOT_BETTER, N_("The game cannot be won after it.")),
    Judgement.UNSURE: (N_("Hard to say."), N_("The solver cannot tell whether that is better.")),
}
_WORTH_ANOTHER_TRY = (Judgement.SAME, Judgement.SAFER_BUT_LOST, Judgement.NO_BETTER, Judgement.LOSES, Judgement.UNSURE)


class ShownAdvice(NamedTuple):
    kind: AdviceKind
    # The headline and the text may have marks for cards, which `prose.py` explains.
    headline: str = ""
    text: str = ""
    # What is known, which colours the panel. It is in the markup as the verdict only if `tells_verdict` says so.
    stands: Verdict = Verdict.UNKNOWN
    tells_verdict: bool = True
    small_print: str = ""
    # The moves are in notation: the answer to a question, the one that is drawn, and the one that lost the game.
    hint: str = ""
    arrow: str = ""
    lost_by: str = ""
    # A fair hint's odds. They are empty if too few layouts were decided.
    odds: str | None = None
    # The card that matters, or else the pile that it is in.
    marked: Card | str = ""
    # Whether the move that is drawn is a draw, with more to come in its plan.
    draws_on: bool = False
    # Whether asking again would show a move, and whether the player is offered to undo a move and try another.
    has_more: bool = False
    offers_another_try: bool = False
    # In a puzzle that is lost, the cursor to go back to. And whether the next puzzle is offered.
    back_to: int | None = None
    is_solved: bool = False


def advice_shown(names: Names, session: Session, always_check: bool) -> ShownAdvice | None:
    """The advice that is on the table, if any is."""
    if session.status is Status.WON:
        return ShownAdvice(AdviceKind.NONE, stands=Verdict.WINNABLE)
    notes = session.notes
    if session.history.cards_to_name:
        return None
    if (label := puzzle_of(session.history.deal)) and notes.showing in (AdviceKind.NONE, AdviceKind.RULING):
        return _puzzle(Writer(names), session.history, notes, label)
    # A player who has every move checked is told of a win that is still known, and so need not ask again.
    tell_unasked = always_check and notes.verdict is Verdict.WINNABLE
    if notes.showing is AdviceKind.NONE and not tell_unasked:
        return None

    writer = Writer(names)
    if notes.showing is AdviceKind.TRIAL and notes.trial:
        return _trial(writer, session.history, notes.trial)
    if notes.showing in HINTS:
        advice = _hint(writer, session.history.position, notes)
        return advice._replace(tells_verdict=True) if tell_unasked and notes.showing is AdviceKind.HINT else advice
    if notes.showing is AdviceKind.SHOW and notes.plan:
        return _show(writer, session.history.position, notes)
    if notes.showing is AdviceKind.REWIND and notes.plan:
        return _rewind(writer, session.history, notes)
    return ShownAdvice(AdviceKind.CHECK, text=writer.gettext(_VERDICTS[notes.verdict]), stands=notes.verdict)


def _hint(writer: Writer, position: Position, notes: Notes) -> ShownAdvice:
    is_fair = notes.showing is AdviceKind.FAIR_HINT
    is_fresh = notes.detail.is_fresh
    stands = notes.fair.verdict if is_fair else notes.verdict
    is_lost = stands is Verdict.UNWINNABLE
    advice = ShownAdvice(notes.showing, stands=stands, tells_verdict=is_fresh and not is_fair)
    if is_fair and is_fresh:
        advice = advice._replace(odds="" if notes.fair.odds is None else str(notes.fair.odds))
    line = notes.line_shown
    if not line:
        no_way = N_("No move gains anything more.") if is_lost else N_("No move was found that gains anything.")
        return advice._replace(headline=writer.gettext(_VERDICTS[stands]), text=writer.gettext(no_way))

    goal = _first_goal(notes)
    strides = list(strides_of(position, line[: goal.moves_left]))
    headline = goal_text(writer, goal, len(strides))
    advice = advice._replace(
        headline=writer.gettext(_VERDICTS[stands]) if is_lost else headline,
        text=joined(writer.gettext("You can get a little further."), headline) if is_lost and headline else "",
        small_print=_small_print(writer, position, notes) if is_fresh and not is_lost else "",
        hint=str(line[0]) if is_fresh else "",
    )
    if headline and not notes.detail.shows_move:
        return advice._replace(marked=_what_matters(position, goal, strides[0]), has_more=True)

    draws_on = _draws_on(goal, strides[0])
    reason = None if len(strides[0].moves) > 1 or is_lost else reason_for(position, line, goal)
    why = reason_text(writer, position.game, strides[0], reason) if reason else ""
    text = joined(move_text(writer, strides[0]), why)
    return advice._replace(text=text, arrow=str(line[0]), draws_on=draws_on)


def _draws_on(goal: Goal, next_stride: Stride) -> bool:
    return len(next_stride.moves) > 1 or (goal.aim is Aim.DRAW_ON and goal.moves_left > 1)


def _first_goal(notes: Notes) -> Goal:
    """Notes from release 0.1 have a line but no goals."""
    return notes.goals[0] if notes.goals else Goal(Aim.UNKNOWN, None, length=1, moves_left=1)


def _what_matters(position: Position, goal: Goal, next_stride: Stride) -> Card | str:
    """A card of the stock is not marked, since that would tell it from the others there."""
    card = next_stride.intent.card if goal.aim in (Aim.SEND_MANY_HOME, Aim.CLEAR_MANY) else goal.card
    if card is None:
        return STOCK
    out_of_sight = position[STOCK] + position[WASTE][:-1] if WASTE in position.game.piles else ()
    return STOCK if card in out_of_sight else card


def _small_print(writer: Writer, position: Position, notes: Notes) -> str:
    if notes.showing is AdviceKind.FAIR_HINT:
        return _odds_text(writer, notes.fair)
    if notes.verdict is Verdict.UNKNOWN:
        return writer.gettext("Just a guess: no win was found in time.")
    if _has_cards_to_discover(position) and not notes.detail.shows_move:
        return writer.gettext("This hint knows the face-down cards.")
    return ""


def _has_cards_to_discover(position: Position) -> bool:
    """A stock that cycles does not count, since the player can look through it for free."""
    game = position.game
    if game.stock_rule.cycles:
        return any(position.hidden) or any(map(position.face_down_in, game.piles_of(PileKind.RESERVE)))
    return bool(View.of(position).unseen_cards)


def _odds_text(writer: Writer, fair: FairNotes) -> str:
    """The solver sees each layout whole, so this is what exists and not what a player can hope to find."""
    if fair.verdict is Verdict.WINNABLE:
        return writer.gettext("You have seen enough to be sure of a win.")
    if fair.odds is None:
        return writer.gettext("This hint uses only the cards you have seen.")
    if fair.odds < PERCENT_STEP:
        return writer.gettext("A win exists in few of the ways the unseen cards could lie, if any.")
    if fair.odds > 100 - PERCENT_STEP:
        return writer.gettext("A win exists in nearly all the ways the unseen cards could lie.")
    message = N_("A win exists in about %(share)s of the ways the unseen cards could lie.")
    return writer.gettext(message, share=writer.percent(fair.odds))


def _show(writer: Writer, position: Position, notes: Notes) -> ShownAdvice:
    """The sentence stays the same all through a plan."""
    goal = _first_goal(notes)
    line = notes.line_shown
    stride = next(strides_of(position, line))
    return ShownAdvice(
        AdviceKind.SHOW,
        text=goal_text(writer, goal, goal.length) or move_text(writer, stride),
        stands=notes.verdict,
        hint=str(line[0]),
        arrow=str(line[0]),
        marked=_what_matters(position, goal, stride) if goal.card else "",
        draws_on=_draws_on(goal, stride),
    )


def _rewind(writer: Writer, history: History, notes: Notes) -> ShownAdvice:
    line = notes.line_shown
    better = next(strides_of(history.position, line))
    instead = writer.gettext("This wins: %(move)s.", move=writer.label(better))
    advice = ShownAdvice(AdviceKind.REWIND, stands=notes.verdict, hint=str(line[0]), arrow=str(line[0]))
    if notes.first_lost != history.cursor + 1:
        unclear = N_("This is the last point known to be winnable. The next is unclear, so no move is to blame.")
        return advice._replace(text=joined(writer.gettext(unclear), instead))
    losing_step = moves_of([history.steps[history.cursor]])
    move = writer.step_label(history.position, losing_step)
    blame = writer.gettext("Move %(number)s lost the game: %(move)s.", number=history.move_count + 1, move=move)
    return advice._replace(text=joined(blame, instead), lost_by=str(losing_step[0]))


def _puzzle(writer: Writer, history: History, notes: Notes, label: PuzzleLabel) -> ShownAdvice | None:
    ruling = notes.ruling
    if ruling is None:
        if history.cursor:
            return None
        return ShownAdvice(AdviceKind.RULING, *task(writer, history, label), tells_verdict=False)
    is_lost = notes.verdict is Verdict.UNWINNABLE
    return ShownAdvice(
        AdviceKind.RULING,
        *ruling_text(writer, history, ruling, notes.verdict),
        stands=notes.verdict,
        back_to=(ruling.back_to or 0) if is_lost else None,
        is_solved=ruling.is_just_solved,
    )


def _trial(writer: Writer, history: History, trial: Trial) -> ShownAdvice:
    advice = ShownAdvice(AdviceKind.TRIAL, tells_verdict=False)
    if trial.judgement is not Judgement.PENDING:
        headline, text = _JUDGEMENTS[trial.judgement]
        stands = {_BETTER: Verdict.WINNABLE, _NOT_BETTER: Verdict.UNWINNABLE}.get(headline, Verdict.UNKNOWN)
        advice = advice._replace(headline=writer.gettext(headline), text=writer.gettext(text), stands=stands)
        return advice._replace(offers_another_try=trial.judgement in _WORTH_ANOTHER_TRY)

    advice = advice._replace(headline=writer.gettext("Look for a better move."))
    if history.cursor != trial.cursor:
        return advice
    step = moves_of([trial.step])
    text = writer.gettext("Last time you played: %(move)s.", move=writer.step_label(history.position, step))
    return advice._replace(text=text, lost_by=str(step[0]))

"""Everything that can be done to a session, as values, and the one pure function that does it."""

from dataclasses import dataclass, replace
from typing import Literal, assert_never

from ...rules import History, Refused, UnreadableMove
from ...rules.homeward import moves_home
from ...rules.notation import JOINER
from ...rules.safety import safe_moves
from ...store.records import Origin
from .attempt import Attempt
from .autoplay import carried_on, with_safe_moves
from .branching import Moment, Table, branch_draft, replay_draft, restarted_draft, table_after
from .clock import time_since_last_action
from .notes import NO_NOTES, AdviceKind, Notes, Trial
from .refusals import CardNotNamed, GameNotFound, GameTooLong, NothingToTakeOver, Refusal, StaleRevision
from .state import Session
from .step_times import StepTimes
from .unknown_cards import named, needs_a_name, unnamed

MOST_MOVES = 20_000


@dataclass(frozen=True, kw_only=True)
class _TableAction:
    # The revision of the board that the player was looking at, or None if they named none.
    revision: int | None
    # Milliseconds at the table since the last action, if the browser counted them.
    spent: int | None = None


@dataclass(frozen=True)
class PlayMove(_TableAction):
    notation: str


@dataclass(frozen=True)
class PlayStep(_TableAction):
    """Play the moves that a page has shown as one step."""

    notation: str
    # Which cards go home after them, of those that the page could not know of: none, those that automatic play would
    # send, the safe ones, or all.
    then: Literal["none", "automatic", "safe", "all"] = "none"


@dataclass(frozen=True)
class SendHome(_TableAction):
    only_safe: bool = False


@dataclass(frozen=True)
class Undo(_TableAction):
    pass


@dataclass(frozen=True)
class Redo(_TableAction):
    pass


@dataclass(frozen=True)
class Restart(_TableAction):
    pass


@dataclass(frozen=True)
class Finish(_TableAction):
    pass


@dataclass(frozen=True)
class Seek(_TableAction):
    """Go to a step of the game. A cursor past the end means the end, and None means stay."""

    cursor: int | None


@dataclass(frozen=True)
class Rewind(_TableAction):
    """Go back to the step that the coach found, and show its advice there. It counts as help."""

    cursor: int
    notes: Notes


@dataclass(frozen=True)
class KeepAdvice(_TableAction):
    """Keep what the coach said. It counts as help, and the revision stays, since no card moves."""

    notes: Notes


@dataclass(frozen=True)
class KeepRuling(_TableAction):
    """Keep what the coach made of a puzzle's last move. The player did not ask for it, so it is no help."""

    notes: Notes
    solves: bool


@dataclass(frozen=True)
class NameCard(_TableAction):
    """Say which cards have turned up in a setup's unknown places. With no codes, take back what was just said."""

    codes: tuple[str, ...] | None


@dataclass(frozen=True)
class TakeOver(_TableAction):
    """Put a replay on the table, at one of its steps. It counts as help. `whole` stands at its end."""

    history: History
    whole: History


# The actions below come from other pages than the table. They lose nothing, so they need no revision.


@dataclass(frozen=True)
class AcceptVerdicts:
    """Agree to see a review's verdicts. It counts as help."""


@dataclass(frozen=True)
class AcceptHelp:
    """Agree to be given the face-down cards. It counts as help."""


@dataclass(frozen=True)
class KeepForLater:
    """Store a start that has not been played, with the present time, so that it can be offered again."""


@dataclass(frozen=True)
class Resume:
    """Make an attempt the latest. With a cursor other than its own, begin a draft at that step."""

    attempt: Attempt
    cursor: int | None = None


@dataclass(frozen=True)
class TryAgain:
    """Begin a draft just before one of an attempt's steps, where the coach will judge another move. It is help."""

    attempt: Attempt
    # It is None if the attempt has no step to try again.
    trial: Trial | None


@dataclass(frozen=True)
class PlayAgain:
    """Make an attempt the latest, and restart it."""

    attempt: Attempt


NewStep = PlayMove | PlayStep | SendHome | Finish
CardAction = NewStep | Undo | Redo | Restart | Seek | Rewind
_FromOtherPages = AcceptVerdicts | AcceptHelp | KeepForLater | Resume | TryAgain | PlayAgain
Action = CardAction | KeepAdvice | KeepRuling | NameCard | TakeOver | _FromOtherPages


def act(session: Session, action: Action, *, now: int, token: str, autoplay: bool = False) -> Session | Refusal:
    """The session after an action, or why it is refused. If there is nothing to change, it is the very same session.

    `token` is 16 random hexadecimal digits, which name whatever the action may begin.
    """
    moment = Moment(now, spent=0, helped=bool(session.facts.helped), token=token)
    match action:
        case AcceptVerdicts():
            helped = _with_help(session, token)
            return helped._replace(facts=helped.facts._replace(reviewed=1))
        case AcceptHelp():
            return _with_help(session, token)
        case KeepForLater():
            kept = session.attempt._replace(id=session.attempt.id or token, played_at=now)
            return session if session.revision else session._replace(attempt=kept)
        case Resume() | PlayAgain():
            return _with_table(session, _table_for_attempt(session, action, moment))
        case TakeOver():
            return _take_over(session, action, moment)
        case TryAgain():
            return _try_again(session, action, moment)

    if fault := revision_fault(session, action.revision):
        return fault
    if isinstance(action, KeepAdvice):
        return _with_help(session, token)._replace(notes=action.notes)
    if isinstance(action, KeepRuling):
        solved = int(action.solves or session.facts.solved)
        return session._replace(notes=action.notes, facts=session.facts._replace(solved=solved))
    if isinstance(action, NameCard):
        return _name_card(session, action, moment)
    if isinstance(action, Rewind):
        session = _with_help(session, token)
    return _move_cards(session, action, moment, autoplay)


def revision_fault(session: Session, revision: int | None) -> StaleRevision | None:
    if revision == session.revision:
        return None
    return GameNotFound() if revision and not session.revision else StaleRevision()


def allows_autoplay(session: Session) -> bool:
    """While the coach shows a line, moves that are not in it would put an end to the show."""
    return session.notes.showing is not AdviceKind.SHOW


def is_repeat(session: Session, action: Action) -> bool:
    """Whether this very action made the last change, as when a form is sent twice."""
    if not isinstance(action, Restart | Seek) or action.revision != session.revision - 1:
        return False
    if isinstance(action, Restart):
        return session.history.restarted_from > 0
    return action.cursor == session.history.cursor


def _move_cards(session: Session, action: CardAction, moment: Moment, autoplay: bool) -> Session | Refusal:
    try:
        history = _history_after(session, action, autoplay)
    except (Refused, UnreadableMove) as refusal:
        return CardNotNamed() if isinstance(action, NewStep) and session.history.cards_to_name else refusal
    if isinstance(action, NewStep) and needs_a_name(session.history, history):
        return CardNotNamed()
    if history.move_count > MOST_MOVES:
        return GameTooLong(MOST_MOVES)
    if history is session.history and not isinstance(action, Rewind):
        return session

    spent = time_since_last_action(session, action.spent, moment.now)
    moment = Moment(moment.now, spent, bool(session.facts.helped), moment.token)
    is_new_step = isinstance(action, NewStep)
    table = table_after(Table(session.attempt, session.beneath), history, is_new_step, moment)
    notes = action.notes if isinstance(action, Rewind) else session.notes.after(session.history, history)
    return Session(table.attempt, table.beneath, session.revision + 1, notes, session.facts)


def _history_after(session: Session, action: CardAction, autoplay: bool) -> History:
    history = session.history
    match action:
        case PlayMove():
            return _with_automatic_play(session, history.play(action.notation), autoplay)
        case PlayStep():
            played = history.play(*action.notation.split(JOINER))
            if action.then in ("safe", "all"):
                return carried_on(played, safe_moves if action.then == "safe" else moves_home)
            return _with_automatic_play(session, played, autoplay and action.then == "automatic")
        case SendHome():
            return _sent_home(history, action.only_safe)
        case Undo():
            return history.undo()
        case Redo():
            return history.redo()
        case Restart():
            return history.restart()
        case Finish():
            return history.finish()
        case Seek() | Rewind():
            if action.cursor is None:
                return history
            return history.at(min(action.cursor, len(history.steps)))
        case _:
            assert_never(action)


def _sent_home(history: History, only_safe: bool) -> History:
    sent = history.send_home(only_safe)
    if not history.made_up:
        return sent
    # The cards that turn up on the way must stay.
    return carried_on(history.play(sent.last_step[0]), safe_moves if only_safe else moves_home)


def _name_card(session: Session, action: NameCard, moment: Moment) -> Session | Refusal:
    history = unnamed(session.history) if action.codes is None else named(session.history, action.codes)
    if not isinstance(history, History):
        return history
    attempt = session.attempt._replace(history=history, seen=None)
    times = attempt.times.readings[: len(history.steps)]
    table = Table(attempt._replace(times=StepTimes.of(times)), session.beneath)
    table = table_after(table, history, is_new_step=False, moment=moment)
    return Session(table.attempt, table.beneath, session.revision + 1, NO_NOTES, session.facts)


def _with_automatic_play(session: Session, played: History, autoplay: bool) -> History:
    return with_safe_moves(played) if autoplay and allows_autoplay(session) else played


def _with_help(session: Session, token: str) -> Session:
    attempt = session.attempt
    if not attempt.is_win:
        # An untouched deal is stored for the first time now, and so needs an id.
        attempt = attempt._replace(helped=True, id=attempt.id or token)
    return session._replace(attempt=attempt, facts=session.facts._replace(helped=1))


def _take_over(session: Session, action: TakeOver, moment: Moment) -> Session | Refusal:
    history = action.history
    if history.position.won:
        return NothingToTakeOver()
    if action.whole.position.won:
        # Redo must not be enough to win.
        history = replace(history, steps=history.steps[:-1])
    if session.attempt.is_draft and session.attempt.origin is Origin.REPLAY and session.history == history:
        return session
    # A player with no moves on the table need not have seen it.
    if session.history.steps and action.revision != session.revision:
        return StaleRevision()
    taken = _with_table(session, Table(replay_draft(history, moment), session.latest))
    return _with_help(taken, moment.token)


def _try_again(session: Session, action: TryAgain, moment: Moment) -> Session:
    if action.trial is None:
        return session
    draft = branch_draft(action.attempt, action.trial.cursor, moment)
    notes = Notes(showing=AdviceKind.TRIAL, trial=action.trial)
    return _with_help(_with_table(session, Table(draft, action.attempt)), moment.token)._replace(notes=notes)


def _table_for_attempt(session: Session, action: Resume | PlayAgain, moment: Moment) -> Table:
    attempt = action.attempt
    if not attempt.history.steps:
        # This is a win whose moves are not known, so the deal is all that there is to go back to.
        untouched = Attempt.untouched(attempt.history.game, attempt.history.deal)
        return Table(restarted_draft(untouched, moment), session.latest)
    if isinstance(action, PlayAgain):
        return Table(restarted_draft(attempt, moment), attempt) if attempt.history.cursor else Table(attempt)
    if action.cursor is None or min(action.cursor, len(attempt.history.steps)) == attempt.history.cursor:
        return Table(attempt)
    return Table(branch_draft(attempt, min(action.cursor, len(attempt.history.steps)), moment), attempt)


def _with_table(session: Session, table: Table) -> Session:
    """It is the very same session if the table already stands so, which makes a second click harmless."""
    if _what_is_shown(table) == _what_is_shown(Table(session.attempt, session.beneath)):
        return session
    return Session(table.attempt, table.beneath, session.revision + 1, NO_NOTES, session.facts)


def _what_is_shown(table: Table) -> tuple[object, ...]:
    attempt = table.attempt
    latest = table.beneath if attempt.is_draft else attempt
    return latest and latest.id, attempt.is_draft, attempt.origin, attempt.history

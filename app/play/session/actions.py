"""Everything that can be done to a session, as values, and the one pure function that does it."""

from dataclasses import dataclass
from typing import assert_never

from ...rules import History, Refused, Status, UnreadableMove
from .autoplay import with_safe_moves
from .clock import clocks_after
from .notes import NO_NOTES, AdviceKind, Notes
from .refusals import GameTooLong, Refusal, StaleRevision
from .results import least, result_after
from .state import Session, status_of

MOST_MOVES = 20_000


@dataclass(frozen=True, kw_only=True)
class _Action:
    # The revision of the board that the player was looking at, or None if they named none.
    revision: int | None
    # Milliseconds at the table since the last action, if the browser counted them.
    spent: int | None = None


@dataclass(frozen=True)
class PlayMove(_Action):
    notation: str


@dataclass(frozen=True)
class Undo(_Action):
    pass


@dataclass(frozen=True)
class Redo(_Action):
    pass


@dataclass(frozen=True)
class Restart(_Action):
    pass


@dataclass(frozen=True)
class Finish(_Action):
    pass


@dataclass(frozen=True)
class Seek(_Action):
    """Go to a step of the game. A cursor past the end means the end, and None means stay."""

    cursor: int | None


@dataclass(frozen=True)
class TakeOver(_Action):
    """Put a replay's moves in place of the player's own. It counts as help."""

    history: History


@dataclass(frozen=True)
class Rewind(_Action):
    """Go back to the step that the coach found, and show its advice there. It counts as help."""

    cursor: int
    notes: Notes


@dataclass(frozen=True)
class KeepAdvice(_Action):
    """Keep what the coach said. It counts as help, and the revision stays, since no card moves."""

    notes: Notes


CardAction = PlayMove | Undo | Redo | Restart | Finish | Seek | TakeOver | Rewind
Action = CardAction | KeepAdvice


def act(session: Session, action: Action, *, now: int, autoplay: bool = False) -> Session | Refusal:
    """The session after an action, or why it is refused. If there is nothing to change, it is the very same session."""
    if _is_stale(session, action):
        return StaleRevision()
    if isinstance(action, KeepAdvice):
        return session._replace(helped=True, notes=action.notes)
    try:
        history = _history_after(session, action, autoplay)
    except (Refused, UnreadableMove) as refusal:
        return refusal
    if history.move_count > MOST_MOVES:
        return GameTooLong(MOST_MOVES)
    if history is session.history and not isinstance(action, Rewind):
        return session
    return _next_revision(session, action, history, now)


def _is_stale(session: Session, action: Action) -> bool:
    if isinstance(action, TakeOver) and not session.history.steps:
        # The player has no moves of their own to lose, so they need not have seen their board.
        return False
    return action.revision != session.revision


def _history_after(session: Session, action: CardAction, autoplay: bool) -> History:
    history = session.history
    match action:
        case PlayMove():
            played = history.play(action.notation)
            # While the coach shows a line, moves that are not in it would put an end to the show.
            if autoplay and session.notes.showing is not AdviceKind.SHOW:
                return with_safe_moves(played)
            return played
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
        case TakeOver():
            return action.history
        case _:
            assert_never(action)


def _next_revision(session: Session, action: CardAction, history: History, now: int) -> Session:
    clocks = clocks_after(session, history, action.spent, now)
    status = status_of(history.position)
    helped = session.helped or isinstance(action, Rewind | TakeOver)
    result = result_after(session.result, history.position, status, helped) if history.steps else ""
    changed = session._replace(
        history=history,
        status=status,
        revision=session.revision + 1,
        clock=clocks.running,
        clock_before_restart=clocks.before_restart,
        started_at=session.started_at or now,
        played_at=now,
        helped=helped,
        result=result,
        notes=_notes_after(session, action, history),
    )
    # Redoing a win after a restart would set a time that nobody played, so only new moves can set a best.
    if status is Status.WON and not helped and isinstance(action, PlayMove | Finish):
        return _with_bests(changed)
    return changed


def _notes_after(session: Session, action: CardAction, history: History) -> Notes:
    if isinstance(action, Rewind):
        return action.notes
    if isinstance(action, TakeOver):
        return NO_NOTES
    return session.notes.after(session.history, history)


def _with_bests(won: Session) -> Session:
    return won._replace(
        best_clock=least(won.best_clock, won.clock),
        best_moves=least(won.best_moves, won.history.move_count),
    )

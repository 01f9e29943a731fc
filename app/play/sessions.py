"""Loading a session, acting on it and saving it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..rules import Game, History, Refused, Status, UnreadableMove
from ..store import GameRecord, GameStore
from .autoplay import with_safe_moves
from .clock import clocks_after, now
from .notes import Advice, Notes
from .preferences import Preferences, read_preferences
from .results import least, result_after
from .session import Session, status_of

MOST_MOVES = 20_000

Change = Callable[[History], History]


class StaleRevision(Exception):
    """The action was meant for a board that is no longer the current one."""


@dataclass
class NoWinKnown(Exception):
    """No position of the game so far is proven winnable."""

    lost_from_start: bool


class GameTooLong(Exception):
    """The game would pass `MOST_MOVES`."""


Fault = GameTooLong | Refused | UnreadableMove | StaleRevision | NoWinKnown


@dataclass(frozen=True, slots=True)
class Outcome:
    """The session as it now stands, with either the history it came from or the reason that nothing changed."""

    session: Session
    preferences: Preferences
    before: History | None = None
    fault: Fault | None = None
    loaded: GameRecord | None = None


class Sessions:
    def __init__(self, store: GameStore) -> None:
        self._store = store

    def open(self, browser: str, game: Game, deal: int) -> Outcome:
        """The player's game of this deal, or a fresh one. Stores nothing."""
        preferences, record = self._store.load(browser, game.id, str(deal))
        session = Session.from_record(game, record) if record else Session.fresh(game, deal)
        return Outcome(session, read_preferences(preferences), loaded=record)

    def act(
        self, browser: str, game: Game, deal: int, revision: int | None, change: Change | str, spent: int | None = None
    ) -> Outcome:
        """Make a change, or play a move, on the board that had `revision`. It is stored before this returns."""
        opened = self.open(browser, game, deal)
        session = opened.session
        if revision != session.revision:
            return replace(opened, fault=StaleRevision())
        try:
            history = session.history.play(change) if isinstance(change, str) else change(session.history)
        except (Refused, UnreadableMove) as fault:
            return replace(opened, fault=fault)
        if isinstance(change, str) and opened.preferences.autoplay and session.notes.showing is not Advice.SHOW:
            history = with_safe_moves(history)
        if history.move_count > MOST_MOVES:
            return replace(opened, fault=GameTooLong())
        return opened if history is session.history else self.advance(browser, opened, history, spent)

    def advance(
        self, browser: str, opened: Outcome, history: History, spent: int | None, notes: Notes | None = None
    ) -> Outcome:
        """Store the next revision of an opened session. `notes` come with a change that the coach made."""
        session, at = opened.session, now()
        clock, clock_before_restart = clocks_after(session, history, spent, at)
        status, helped = status_of(history.position), session.helped or notes is not None
        changed = session._replace(
            history=history,
            status=status,
            revision=session.revision + 1,
            clock=clock,
            clock_before_restart=clock_before_restart,
            started_at=session.started_at or at,
            played_at=at,
            helped=helped,
            result=result_after(session.result, history.position, status, helped) if history.steps else "",
            notes=notes or session.notes.after(session.history, history),
        )
        # Redoing a win after a restart would set a time that nobody played, so only new moves count.
        if status is Status.WON and not helped and history.steps is not session.history.steps:
            best_clock, best_moves = least(session.best_clock, clock), least(session.best_moves, history.move_count)
            changed = changed._replace(best_clock=best_clock, best_moves=best_moves)
        if self._store.save(browser, changed.to_record(), opened.loaded, at):
            return Outcome(changed, opened.preferences, before=session.history)
        return self._overtaken(browser, history)

    def annotate(self, browser: str, opened: Outcome, notes: Notes) -> Outcome:
        """Store advice. The revision stays, since no card has moved."""
        noted = opened.session._replace(helped=True, notes=notes)
        if self._store.save(browser, noted.to_record(), opened.loaded, now()):
            return replace(opened, session=noted)
        return self._overtaken(browser, noted.history)

    def _overtaken(self, browser: str, history: History) -> Outcome:
        return replace(self.open(browser, history.game, history.deal), fault=StaleRevision())

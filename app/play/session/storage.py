"""Loading a session, acting on it and saving it, and the session's form as a row."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...rules import Game, History, Position, Status
from ...store import GameRecord, GameStore
from ..player.preferences import Preferences, read_preferences
from ..wall_clock import now
from .actions import Action, act
from .notes import read_notes
from .refusals import Refusal, StaleRevision
from .state import Session


class SessionKey(NamedTuple):
    """Whose game, and of which deal. `browser` is the hash of the player's cookie."""

    browser: str
    game: Game
    deal: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """What loading a session, or acting on it, comes to: the session as it now stands, and how it got there."""

    key: SessionKey
    session: Session
    preferences: Preferences
    # The row that holds the session, or None if it has none yet. A save writes only what differs from it.
    row: GameRecord | None
    # After an action, either the history from before it or the reason that nothing changed.
    before: History | None = None
    refusal: Refusal | None = None


class SessionStorage:
    """Every method waits for the database, so call it on a thread."""

    def __init__(self, store: GameStore) -> None:
        self._store = store

    def perform(self, key: SessionKey, action: Action) -> Outcome:
        """Load, act and save. The result is stored before this returns."""
        return self.perform_on(self.load(key), action)

    def load(self, key: SessionKey) -> Outcome:
        """The player's game of this deal, or a fresh one. It stores nothing."""
        preferences, row = self._store.load(key.browser, key.game.id, str(key.deal))
        session = session_from_row(key.game, row) if row else Session.fresh(key.game, key.deal)
        return Outcome(key, session, read_preferences(preferences), row)

    def perform_on(self, loaded: Outcome, action: Action) -> Outcome:
        """Act on a session that was loaded earlier, and save it unless the game has moved on since."""
        moment = now()
        result = act(loaded.session, action, now=moment, autoplay=loaded.preferences.autoplay)
        if not isinstance(result, Session):
            return replace(loaded, refusal=result)
        if result is loaded.session:
            return loaded

        row = row_from_session(result)
        saved = self._store.save(loaded.key.browser, row, loaded.row, moment)
        if not saved:
            # Another tab, device or server saved first.
            return replace(self.load(loaded.key), refusal=StaleRevision())
        cards_changed = result.revision != loaded.session.revision
        before = loaded.session.history if cards_changed else None
        return Outcome(loaded.key, result, loaded.preferences, row, before)


def session_from_row(game: Game, row: GameRecord) -> Session:
    history = History(
        deal=int(row.deal),
        position=Position.parse(game, row.position),
        steps=tuple(row.steps.split()),
        cursor=row.cursor,
        restarted_from=row.restarted_from,
    )
    return Session(
        history=history,
        status=Status(row.status),
        revision=row.revision,
        clock=row.clock,
        clock_before_restart=row.clock_before_restart,
        started_at=row.started_at,
        played_at=row.played_at,
        helped=bool(row.helped),
        result=row.result,
        best_clock=row.best_clock,
        best_moves=row.best_moves,
        checked_by=row.checked_by,
        daily=row.daily,
        notes=read_notes(row.notes),
    )


def row_from_session(session: Session) -> GameRecord:
    history = session.history
    return GameRecord(
        game=history.game.id,
        deal=str(history.deal),
        revision=session.revision,
        status=session.status.value,
        cursor=history.cursor,
        restarted_from=history.restarted_from,
        clock=session.clock,
        clock_before_restart=session.clock_before_restart,
        started_at=session.started_at,
        played_at=session.played_at,
        helped=int(session.helped),
        result=session.result,
        best_clock=session.best_clock,
        best_moves=session.best_moves,
        checked_by=session.checked_by,
        daily=session.daily,
        notes=session.notes.stored_form(),
        position=str(history.position),
        steps=" ".join(history.steps),
    )

"""Loading a session, acting on it and saving it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from ..rules import Game, History, Refused, UnreadableMove, status
from ..store import GameStore
from .clock import clocks_after, now
from .preferences import Preferences, read_preferences
from .session import Session

Change = Callable[[History], History]


class StaleRevision(Exception):
    """The action was meant for a board that is no longer the current one."""


Fault = Refused | UnreadableMove | StaleRevision


@dataclass(frozen=True, slots=True)
class Outcome:
    """The session as it now stands, with either the history it came from or the reason that nothing changed."""

    session: Session
    preferences: Preferences
    before: History | None = None
    fault: Fault | None = None


class Sessions:
    def __init__(self, store: GameStore, games: Mapping[str, Game]) -> None:
        self._store, self._games = store, games

    def open(self, browser: str, game: Game, deal: int) -> Outcome:
        """The player's game of this deal, or a fresh one. Stores nothing."""
        preferences, record = self._store.load(browser, game.id, str(deal))
        session = Session.from_record(game, record) if record else Session.fresh(game, deal)
        return Outcome(session, read_preferences(preferences))

    def act(
        self, browser: str, game: Game, deal: int, revision: int | None, change: Change, spent: int | None = None
    ) -> Outcome:
        """Make a change to the board that had `revision`, and store it before returning."""
        unchanged = self.open(browser, game, deal)
        session = unchanged.session
        if revision != session.revision:
            return replace(unchanged, fault=StaleRevision())
        try:
            history = change(session.history)
        except (Refused, UnreadableMove) as fault:
            return replace(unchanged, fault=fault)
        if history is session.history:
            return unchanged
        changed = _advanced(session, history, spent)
        if self._store.save(browser, changed.to_record()):
            return Outcome(changed, unchanged.preferences, before=session.history)
        return replace(self.open(browser, game, deal), fault=StaleRevision())

    def in_progress(self, browser: str, limit: int) -> list[Session]:
        records = self._store.in_progress(browser, limit)
        return [Session.from_record(self._games[each.game], each) for each in records if each.game in self._games]


def _advanced(session: Session, history: History, spent: int | None) -> Session:
    at = now()
    clock, clock_before_restart = clocks_after(session, history, spent, at)
    return replace(
        session,
        history=history,
        status=status(history.position),
        revision=session.revision + 1,
        clock=clock,
        clock_before_restart=clock_before_restart,
        started_at=session.started_at or at,
        played_at=at,
    )

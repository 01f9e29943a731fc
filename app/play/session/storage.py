"""Loading a session, acting on it and saving it."""

import secrets
from asyncio import to_thread
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, tzinfo
from typing import NamedTuple

from ...promptness import promptly
from ...rules import Game, History
from ...rules.setups import Start
from ...store import MergeStore
from ...store.records import DealKey, PlayedDeal, Role
from ...store.sessions import Change, Loaded, SessionStore
from ..player.preferences import Preferences, read_preferences
from ..wall_clock import now, today
from .actions import Action, CardAction, act
from .attempt import Attempt
from .refusals import Refusal, StaleRevision
from .rows import attempt_from_row, row_from_attempt, rows_from_session, session_from_rows
from .state import Session

# A save fails only if another has succeeded meanwhile, so a few tries are plenty.
MOST_TRIES = 10


class SessionKey(NamedTuple):
    """Whose game, and of which deal. `browser` is the hash of the player's cookie."""

    browser: str
    game: Game
    deal: Start
    # Where the player is, which gives a win its date.
    zone: tzinfo = UTC

    @property
    def deal_key(self) -> DealKey:
        return DealKey(self.game.id, str(self.deal))


@dataclass(frozen=True, slots=True)
class Outcome:
    """What loading a session, or acting on it, comes to: the session as it now stands, and how it got there."""

    key: SessionKey
    session: Session
    preferences: Preferences
    # The rows that were loaded, or None if there are none yet. A save writes only what differs from them.
    rows: PlayedDeal | None
    # After an action, either the history from before it or the reason that nothing changed.
    before: History | None = None
    refusal: Refusal | None = None


class SessionStorage:
    """Every method that is not asynchronous waits for the database, so call it on a thread."""

    def __init__(self, store: SessionStore, merges: MergeStore) -> None:
        self._store = store
        self._merges = merges

    def load(self, key: SessionKey) -> Outcome:
        """The player's table of this deal, or a fresh one. It stores nothing."""
        while (loaded := self._store.load(key.browser, key.deal_key)).is_merging:
            self._merges.finish(key.browser)
        return _outcome_of(key, loaded)

    async def load_promptly(self, key: SessionKey) -> Outcome:
        loaded = await self._store.load_promptly(key.browser, key.deal_key)
        return await to_thread(self.load, key) if loaded.is_merging else await promptly(_outcome_of, key, loaded)

    async def perform_promptly(self, loaded: Outcome, action: Action) -> Outcome:
        """Like `perform_on`. An ordinary move needs no thread."""
        outcome, change = await promptly(_acted, loaded, action)
        if change is None or await self._store.save_promptly(change):
            return outcome
        return await to_thread(self.perform, loaded.key, action)

    def load_with_attempt(self, key: SessionKey, attempt_id: str) -> tuple[Outcome, Attempt | None]:
        """The table, and one of the deal's attempts. Without an id that is the latest, or else the draft."""
        loaded = self.load(key)
        session = loaded.session
        if not attempt_id:
            return loaded, session.latest or session.attempt
        for attempt in (session.attempt, session.beneath):
            if attempt and attempt.id == attempt_id:
                return loaded, attempt
        row = self._store.attempt(key.browser, key.deal_key, attempt_id)
        if row is None or loaded.rows is None:
            return loaded, None
        rows = loaded.rows._replace(attempts=(*loaded.rows.attempts, row))
        return replace(loaded, rows=rows), attempt_from_row(key.game, key.deal, row)

    def has_won(self, key: SessionKey) -> bool:
        return self._store.has_won(key.browser, key.deal_key)

    def perform(self, key: SessionKey, action: Action) -> Outcome:
        """Load, act and save. The result is stored before this returns."""
        return self.perform_on(self.load(key), action)

    def perform_on(self, loaded: Outcome, action: Action) -> Outcome:
        """Act on a session that was loaded earlier."""
        for _ in range(MOST_TRIES):
            if outcome := self._try(loaded, action):
                return outcome
            # Another tab, device or server saved first. The action's revision tells whether it still applies.
            loaded = self.load(loaded.key)
        return replace(loaded, refusal=StaleRevision())

    def perform_with(self, key: SessionKey, attempt_id: str, action_for: Callable[[Attempt], Action]) -> Outcome | None:
        """Act with one of the deal's attempts. Returns None if it has no such attempt."""
        for _ in range(MOST_TRIES):
            loaded, attempt = self.load_with_attempt(key, attempt_id)
            if attempt is None:
                return None
            if attempt.is_draft:
                # It is on the table already, and there is no game in it to go back to.
                return loaded
            if outcome := self._try(loaded, action_for(attempt)):
                return outcome
        return replace(loaded, refusal=StaleRevision())

    def add_attempt(self, loaded: Outcome, attempt: Attempt) -> None:
        """Keep an attempt without putting it on the table. Beneath a draft that has none, it is the latest."""
        role = None if loaded.session.latest else Role.LATEST
        row = row_from_attempt(attempt, role, loaded.session.revision)
        self._store.add_attempt(loaded.key.browser, loaded.key.deal_key, row, _day_won(loaded.key, attempt))

    def _try(self, loaded: Outcome, action: Action) -> Outcome | None:
        """Returns None if the rows have changed since they were loaded."""
        outcome, change = _acted(loaded, action)
        return outcome if change is None or self._store.save(change) else None


def _outcome_of(key: SessionKey, loaded: Loaded) -> Outcome:
    rows = loaded.played
    session = session_from_rows(key.game, key.deal, rows) if rows else Session.fresh(key.game, key.deal)
    return Outcome(key, session, read_preferences(loaded.preferences), rows)


def _acted(loaded: Outcome, action: Action) -> tuple[Outcome, Change | None]:
    """What an action comes to, and what must be stored first, if anything."""
    session = loaded.session
    moment = now()
    result = act(session, action, now=moment, token=secrets.token_hex(8), autoplay=loaded.preferences.autoplay)
    if not isinstance(result, Session):
        return replace(loaded, refusal=result), None
    if result is session:
        return loaded, None

    rows = rows_from_session(loaded.key.deal_key, result)
    leaves_others = session.next_move_leaves_others and _has_played(session, action, result)
    was_won = session.attempt.is_win and session.attempt.id == result.attempt.id
    won_on = "" if was_won else _day_won(loaded.key, result.attempt)
    before = session.history if result.revision != session.revision else None
    change = Change(loaded.key.browser, rows, loaded.rows, moment, leaves_others, won_on)
    return Outcome(loaded.key, result, loaded.preferences, rows, before), change


def _day_won(key: SessionKey, attempt: Attempt) -> str:
    return today(key.zone).isoformat() if attempt.is_win else ""


def _has_played(session: Session, action: Action, result: Session) -> bool:
    """Whether an attempt was begun or changed, rather than only looked at or brought back to the table."""
    return isinstance(action, CardAction) and not result.attempt.is_draft and result.attempt is not session.latest

"""Storing a page's outbox: in the game that it was played in, or beside that game if it was changed elsewhere."""

import hashlib
from contextlib import suppress
from dataclasses import replace

from ...precedence import give_way
from ...rules import History, Refused, UnreadableMove
from ...rules.notation import JOINER
from ..wall_clock import now
from .actions import MOST_MOVES
from .branching import Moment, attempt_aside
from .outbox import Line, Outbox, action_for, as_shown, entries_stored, games_played
from .refusals import GameNotFound, Overtaken, StaleRevision
from .storage import Outcome, SessionKey, SessionStorage

# This bounds the work of one request. The page sends the rest in the next.
ENTRIES_AT_ONCE = 50


def deliver(sessions: SessionStorage, key: SessionKey, outbox: Outbox) -> Outcome:
    """Carry out the entries that are not stored yet, each with a save of its own, until one is refused."""
    outcome = sessions.load(key)
    if outbox.revision and not outcome.session.revision:
        # The game was deleted, or is another player's, so it is not brought back.
        return replace(outcome, refusal=GameNotFound())

    for _ in range(ENTRIES_AT_ONCE):
        count = entries_stored(outcome.session, outbox)
        if count is None:
            return _keep_aside(sessions, outcome, outbox)
        if count == len(outbox.entries):
            break
        try:
            session = as_shown(outcome.session, outbox, count)
        except (Refused, UnreadableMove) as refusal:
            return replace(outcome, refusal=refusal)
        if outcome.session.history.position.won and session is not outcome.session:
            # The cards that turned up have won the game, so nothing is left for the other entries to do.
            break

        outcome = sessions.perform_on(replace(outcome, session=session, before=None), action_for(outbox, count))
        if isinstance(outcome.refusal, StaleRevision):
            # Another tab may be sending the same outbox.
            outcome = sessions.load(key)
        elif outcome.refusal or not outcome.before:
            # The board must be the stored one, whose last step has not been cut back.
            return replace(sessions.load(key), refusal=outcome.refusal or StaleRevision())
    return outcome


def _keep_aside(sessions: SessionStorage, loaded: Outcome, outbox: Outbox) -> Outcome:
    """The table stays as the other tab or device left it."""
    session = loaded.session
    stored_games = [attempt.history.steps for attempt in (session.attempt, session.beneath) if attempt]
    refusal = Overtaken()
    for line, clock in games_played(outbox) if loaded.rows else ():
        history = _legal_part(loaded.key, line)
        if not history.steps or any(steps[: history.cursor] == history.steps for steps in stored_games):
            continue
        # The id follows from the steps, so an outbox that is sent twice is kept once.
        attempt_id = hashlib.sha256(f"{outbox.revision} {history.steps}".encode()).hexdigest()[:16]
        moment = Moment(now(), spent=0, helped=bool(session.facts.helped), token=attempt_id)
        sessions.add_attempt(loaded, attempt_aside(history, clock, moment))
        loaded = sessions.load(loaded.key)
        refusal = Overtaken(attempt_id)
    return replace(loaded, refusal=refusal)


def _legal_part(key: SessionKey, line: Line) -> History:
    """The steps up to the first that the judge refuses."""
    history = History.start(key.game, key.deal)
    steps: list[str] = []
    moves = 0
    with suppress(Refused, UnreadableMove):
        for step in line:
            give_way()
            moves += step.count(JOINER) + 1
            if moves > MOST_MOVES:
                break
            # Each step is played without those before it, which a history would copy every time.
            history = History(key.deal, history.position).play(*step.split(JOINER))
            steps += history.steps
    return History(key.deal, history.position, tuple(steps), len(steps))

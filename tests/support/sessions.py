"""Acting on sessions with no database, server or clock."""

import secrets

from app.play.session.actions import PlayMove, act
from app.play.session.state import Session


def do(session, action, *arguments, spent=0, now=1000, autoplay=False):
    """Carry out a table action at the session's own revision."""
    action = action(*arguments, revision=session.revision, spent=spent)
    return act(session, action, now=now, token=secrets.token_hex(8), autoplay=autoplay)


def played(session, moves, spent=1000):
    for move in moves:
        session = do(session, PlayMove, move, spent=spent)
        assert isinstance(session, Session), move
    return session

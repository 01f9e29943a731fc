from dataclasses import replace

from app.play.session.notes import NO_NOTES, AdviceKind, Notes
from app.play.session.rows import STEPS_OF_A_LONG_ROW, rows_from_session, session_from_rows
from app.play.session.state import Session
from app.rules import DEAL, GAMES
from app.store.records import DealKey
from tests.support.sessions import played

KLONDIKE = GAMES["klondike"]


def test_a_long_games_notes_take_the_same_room_with_and_without_advice():
    session = played(Session.fresh(KLONDIKE, 1), [str(DEAL)])
    history = replace(session.history, steps=session.history.steps * STEPS_OF_A_LONG_ROW)
    session = session._replace(attempt=session.attempt._replace(history=history))
    sizes = set()
    for notes in (NO_NOTES, Notes(plan="deal deal w-f", showing=AdviceKind.HINT)):
        rows = rows_from_session(DealKey("klondike", "1"), session._replace(notes=notes))
        assert session_from_rows(KLONDIKE, 1, rows).notes == notes
        sizes.add(len(rows.on_table.notes))
    assert len(sizes) == 1

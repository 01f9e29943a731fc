"""A session's form as rows of the store."""

from ...rules import Game, History, Position, Status
from ...rules.cards import CARDS
from ...rules.setups import Start
from ...rules.steps import read_steps, steps_text
from ...store.records import AttemptRow, DealKey, Origin, PlayedDeal, Result, Role
from .attempt import Attempt, status_of
from .notes import read_notes
from .state import Session
from .step_times import StepTimes
from .unknown_cards import stored_names, with_stored_names

STEPS_OF_A_LONG_ROW = 2500
ROOM_FOR_NOTES = 3000


def session_from_rows(game: Game, deal: Start, played: PlayedDeal) -> Session:
    on_table = played.on_table
    beneath = played.in_role(Role.LATEST) if on_table.role == Role.DRAFT else None
    return Session(
        attempt=attempt_from_row(game, deal, on_table),
        beneath=attempt_from_row(game, deal, beneath) if beneath else None,
        revision=on_table.revision,
        notes=read_notes(on_table.notes),
        facts=played.facts,
    )


def rows_from_session(key: DealKey, session: Session) -> PlayedDeal:
    role = Role.DRAFT if session.attempt.is_draft else Role.LATEST
    rows = [row_from_attempt(session.attempt, role, session.revision, _notes_to_store(session))]
    if session.beneath:
        rows.append(row_from_attempt(session.beneath, Role.LATEST, session.revision))
    return PlayedDeal(key, session.facts, tuple(rows))


def _notes_to_store(session: Session) -> str:
    """SQLite writes a row anew if its size changes, and otherwise only the pages that differ.

    So a long game's notes are padded, and advice can come and go without all its steps and times being written.
    """
    notes = session.notes.stored_form()
    if len(session.history.steps) < STEPS_OF_A_LONG_ROW:
        return notes
    return (notes or "{}").ljust(ROOM_FOR_NOTES)


def attempt_from_row(game: Game, deal: Start, row: AttemptRow) -> Attempt:
    steps = read_steps(row.steps)
    deal = with_stored_names(deal, row.named)
    if row.position:
        history = History(deal, Position.parse(game, row.position), steps, row.cursor, row.restarted_from)
        status = Status(row.status)
    else:
        history = History(deal, History.start(game, deal).position, steps).at(row.cursor)
        status = status_of(history)
    timed_steps = len(steps) if row.result else row.cursor
    return Attempt(
        id=row.id,
        history=history,
        status=status,
        result=Result(row.result),
        origin=Origin(row.origin),
        helped=bool(row.helped),
        clock=row.clock,
        times=StepTimes(row.times) if row.times else StepTimes.of([None] * timed_steps),
        seen=None if row.seen is None else tuple(map(CARDS.__getitem__, row.seen.split())),
        started_at=row.started_at,
        played_at=row.played_at,
        best_clock=row.best_clock,
        best_moves=row.best_moves,
        counted=bool(row.counted),
        imported=bool(row.imported),
        carried=bool(row.carried),
        lineage=row.lineage,
    )


def row_from_attempt(attempt: Attempt, role: Role | None, revision: int, notes: str = "") -> AttemptRow:
    history = attempt.history
    return AttemptRow(
        id=attempt.id,
        role=role.value if role else None,
        revision=revision,
        origin=attempt.origin.value,
        result=attempt.result.value,
        status=attempt.status.value,
        helped=int(attempt.helped),
        counted=int(attempt.counted),
        imported=int(attempt.imported),
        carried=int(attempt.carried),
        cursor=history.cursor,
        restarted_from=history.restarted_from,
        # A win whose moves are not known may still know how many they were.
        move_count=history.move_count if history.steps else attempt.best_moves or 0,
        clock=attempt.clock,
        started_at=attempt.started_at,
        played_at=attempt.played_at,
        best_clock=attempt.best_clock,
        best_moves=attempt.best_moves,
        lineage=attempt.lineage,
        notes=notes,
        seen=None if attempt.seen is None else " ".join(attempt.seen),
        position=str(history.position),
        times=attempt.times.text,
        steps=steps_text(history.steps),
        named=stored_names(history.deal),
    )

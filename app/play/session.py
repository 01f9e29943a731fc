"""One player's game of one deal, and its stored form."""

from typing import NamedTuple, Self

from ..rules import Game, History, Position, Status
from ..solver import is_dead_end
from ..store import GameRecord
from .notes import NO_NOTES, Notes, read_notes


def status_of(position: Position) -> Status:
    """Stuck where no move is left, or it is proven that none leads anywhere."""
    if position.won:
        return Status.WON
    return (
        Status.STUCK
        if position.game.stock_rule.is_blocked_for_good(position) or is_dead_end(position)
        else Status.PLAYING
    )


class Session(NamedTuple):
    """`clock` is the milliseconds spent at the table. At revision 0 no move has been made.

    `checked_by` is the version of the solver that looked at the opening; `daily` the day whose deal this was.
    """

    history: History
    status: Status
    revision: int = 0
    clock: int = 0
    clock_before_restart: int = 0
    started_at: int = 0
    played_at: int = 0
    helped: bool = False
    result: str = ""
    best_clock: int | None = None
    best_moves: int | None = None
    checked_by: int = 0
    daily: str | None = None
    notes: Notes = NO_NOTES

    @classmethod
    def fresh(cls, game: Game, deal: int) -> Self:
        history = History.start(game, deal)
        return cls(history, status_of(history.position))

    @classmethod
    def from_record(cls, game: Game, record: GameRecord) -> Self:
        position = Position.parse(game, record.position)
        return cls(
            History(int(record.deal), position, tuple(record.steps.split()), record.cursor, record.restarted_from),
            Status(record.status),
            record.revision,
            record.clock,
            record.clock_before_restart,
            record.started_at,
            record.played_at,
            bool(record.helped),
            record.result,
            record.best_clock,
            record.best_moves,
            record.checked_by,
            record.daily,
            read_notes(record.notes),
        )

    def to_record(self) -> GameRecord:
        history = self.history
        return GameRecord(
            game=history.game.id,
            deal=str(history.deal),
            revision=self.revision,
            status=self.status.value,
            cursor=history.cursor,
            restarted_from=history.restarted_from,
            clock=self.clock,
            clock_before_restart=self.clock_before_restart,
            started_at=self.started_at,
            played_at=self.played_at,
            helped=int(self.helped),
            result=self.result,
            best_clock=self.best_clock,
            best_moves=self.best_moves,
            checked_by=self.checked_by,
            daily=self.daily,
            notes=self.notes.stored_form(),
            position=str(history.position),
            steps=" ".join(history.steps),
        )

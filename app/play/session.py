"""One player's game of one deal, and its stored form."""

from dataclasses import dataclass
from typing import Self

from ..rules import Game, History, Position, Status, status
from ..solver import is_dead_end
from ..store import GameRecord
from .notes import NO_NOTES, Notes, read_notes


def status_of(position: Position) -> Status:
    """As the rules core has it, and stuck too where it is proven that no move leads anywhere."""
    if position.won:
        return Status.WON
    return Status.STUCK if is_dead_end(position) else status(position)


@dataclass(frozen=True, slots=True)
class Session:
    """`clock` is the milliseconds spent at the table. Revision 0 is a deal that was never stored."""

    history: History
    status: Status
    revision: int = 0
    clock: int = 0
    clock_before_restart: int = 0
    started_at: int = 0
    played_at: int = 0
    helped: bool = False
    notes: Notes = NO_NOTES

    @classmethod
    def fresh(cls, game: Game, deal: int) -> Self:
        history = History.start(game, deal)
        return cls(history, status_of(history.position))

    @classmethod
    def from_record(cls, game: Game, record: GameRecord) -> Self:
        position = Position.parse(game, record.position)
        history = History(int(record.deal), position, tuple(record.steps.split()), record.cursor, record.restarted_from)
        return cls(
            history,
            Status(record.status),
            record.revision,
            record.clock,
            record.clock_before_restart,
            record.started_at,
            record.played_at,
            bool(record.helped),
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
            position=str(history.position),
            steps=" ".join(history.steps),
            helped=int(self.helped),
            notes=self.notes.stored_form(),
        )

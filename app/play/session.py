"""One player's game of one deal, and its stored form."""

from dataclasses import dataclass
from typing import Self

from ..rules import Game, History, Position, Status, status
from ..store import GameRecord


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

    @classmethod
    def fresh(cls, game: Game, deal: int) -> Self:
        history = History.start(game, deal)
        return cls(history, status(history.position))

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
        )

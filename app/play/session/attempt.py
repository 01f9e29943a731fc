"""One try at a deal."""

from typing import NamedTuple, Self

from ...rules import Card, Game, History, Status, status
from ...rules.setups import Start
from ...solver import is_dead_end
from ...store.records import FINISHED_WINS, WINS, Origin, Result
from .step_times import StepTimes

NO_TIMES = StepTimes()


class Attempt(NamedTuple):
    """All times are in milliseconds.

    While its result is `UNPLAYED` it is only a draft: something that the table shows, but no game in the record. An
    untouched deal is a draft, and so is a restart, a look back from a win, or a replay that has just been taken over.
    """

    id: str
    history: History
    status: Status
    result: Result = Result.UNPLAYED
    origin: Origin = Origin.DEAL
    helped: bool = False
    # The time spent at the table.
    clock: int = 0
    # A draft has times only for the steps that it has been through.
    times: StepTimes = NO_TIMES
    # The cards that were dealt face down and have been turned up. If it is None, the steps tell them all.
    seen: tuple[Card, ...] | None = None
    started_at: int = 0
    played_at: int = 0
    # What it offers as a best time and as the fewest moves.
    best_clock: int | None = None
    best_moves: int | None = None
    # False once the game's statistics have been begun afresh, unless it is played again.
    counted: bool = True
    # It came from a file, or borrows steps from one that did. Its times are taken on trust, so no one else sees it.
    imported: bool = False
    # It was converted from database 0001 or export 1, and has not been played since.
    carried: bool = False
    # `app/store/lineage.py` explains this.
    lineage: str = ""

    @classmethod
    def untouched(cls, game: Game, deal: Start) -> Self:
        history = History.start(game, deal)
        return cls("", history, status_of(history))

    @property
    def is_draft(self) -> bool:
        return self.result is Result.UNPLAYED

    @property
    def is_win(self) -> bool:
        return self.result in WINS

    @property
    def is_finished(self) -> bool:
        return self.result in FINISHED_WINS


def status_of(history: History) -> Status:
    """A game is stuck when no move is left, or when it is proven that none leads anywhere."""
    position = history.position
    if history.made_up:
        # The solver's proof could rest on the made-up cards.
        return Status.PLAYING if history.cards_to_name else status(position)
    if position.won:
        return Status.WON
    if position.game.stock_rule.is_blocked_for_good(position) or is_dead_end(position):
        return Status.STUCK
    return Status.PLAYING

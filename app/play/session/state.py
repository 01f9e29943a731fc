"""The state of one player's table of one deal."""

from typing import NamedTuple, Self

from ...rules import Game, History, Status
from ...rules.setups import Setup, Start
from ...store.records import LOSSES, DealFacts, Origin
from .attempt import Attempt
from .notes import NO_NOTES, Notes

NO_FACTS = DealFacts()


class Session(NamedTuple):
    # What the table shows: the latest attempt, or a draft.
    attempt: Attempt
    # The latest attempt while a draft is shown in its place.
    beneath: Attempt | None = None
    # Rises with every change to the cards, in whichever attempt, so that an action meant for an older board is refused.
    # It is 0 before any move.
    revision: int = 0
    notes: Notes = NO_NOTES
    facts: DealFacts = NO_FACTS

    @classmethod
    def fresh(cls, game: Game, deal: Start) -> Self:
        return cls(Attempt.untouched(game, deal))

    @property
    def history(self) -> History:
        return self.attempt.history

    @property
    def status(self) -> Status:
        return self.attempt.status

    @property
    def latest(self) -> Attempt | None:
        return self.beneath if self.attempt.is_draft else self.attempt

    @property
    def next_move_leaves_others(self) -> bool:
        """Whether playing here takes this deal up, and so leaves any other of its game that is in progress.

        Going on with a replay, or playing a setup, is not counted as leaving one's own game.
        """
        latest = self.latest
        if self.attempt.origin is Origin.REPLAY or isinstance(self.history.deal, Setup):
            return False
        return latest is None or latest.result in LOSSES or (latest.is_win and self.attempt.is_draft)

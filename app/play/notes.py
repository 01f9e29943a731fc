"""What the coach has told a player about a game, kept with the game so that any server can go on from it."""

import json
from enum import StrEnum
from typing import NamedTuple

from ..rules import History, Move
from ..rules.history import moves_of
from ..solver import Verdict


class Advice(StrEnum):
    NONE = ""
    CHECK = "check"
    HINT = "hint"
    REWIND = "rewind"
    SHOW = "show"


class Notes(NamedTuple):
    """`plan` is a line from the present position: a win if `verdict` is winnable, and otherwise a guess.

    `showing` is the advice now on the table. After a rewind, `first_lost` is the first cursor proven lost, or 0.
    """

    verdict: Verdict = Verdict.UNKNOWN
    plan: str = ""
    showing: Advice = Advice.NONE
    first_lost: int = 0

    @property
    def moves(self) -> list[Move]:
        return moves_of(self.plan.split())

    def stored_form(self) -> str:
        return "" if self == NO_NOTES else json.dumps(self._asdict())

    def after(self, before: History, history: History) -> "Notes":
        """Only a plan outlives a move, and only while the player keeps to it. A winning one also outlives an undo."""
        wins = self.verdict is Verdict.WINNABLE
        if self.plan and history.cursor == before.cursor + 1:
            played = " ".join(map(str, history.last_step)) + " "
            if self.plan.startswith(played):
                showing = Advice.SHOW if self.showing is Advice.SHOW else Advice.NONE
                return Notes(Verdict.WINNABLE if wins else Verdict.UNKNOWN, self.plan.removeprefix(played), showing)
        elif self.plan and wins and history.cursor == before.cursor - 1:
            return Notes(Verdict.WINNABLE, " ".join([*map(str, before.last_step), self.plan]))
        return NO_NOTES


NO_NOTES = Notes()


def read_notes(stored: str) -> Notes:
    if not stored:
        return NO_NOTES
    fields = json.loads(stored)
    return Notes(Verdict(fields["verdict"]), fields["plan"], Advice(fields["showing"]), fields["first_lost"])

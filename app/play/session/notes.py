"""What the coach has told a player about a game. It is kept with the game, so that any server can go on from it."""

import json
from enum import StrEnum
from typing import NamedTuple

from ...rules import History, Move
from ...rules.history import moves_of
from ...solver import Verdict


class AdviceKind(StrEnum):
    """The kinds of advice that a player can ask for. Asking for `NONE` clears the table of advice."""

    NONE = ""
    CHECK = "check"
    HINT = "hint"
    REWIND = "rewind"
    SHOW = "show"


class Notes(NamedTuple):
    verdict: Verdict = Verdict.UNKNOWN
    # Moves from the present position, in notation: a win if the verdict is winnable, and otherwise a guess.
    plan: str = ""
    # The advice that is now on the table.
    showing: AdviceKind = AdviceKind.NONE
    # After a rewind, the first cursor that is proven lost, or 0 if none is.
    first_lost: int = 0

    @property
    def moves(self) -> list[Move]:
        return moves_of(self.plan.split())

    def stored_form(self) -> str:
        return "" if self == NO_NOTES else json.dumps(self._asdict())

    def after(self, before: History, history: History) -> "Notes":
        """Only a plan outlives a move, and only while the player keeps to it. A winning one also outlives an undo."""
        if not self.plan:
            return NO_NOTES
        if history.cursor == before.cursor + 1:
            return self._after_step(history.last_step)
        if history.cursor == before.cursor - 1 and self.verdict is Verdict.WINNABLE:
            return Notes(Verdict.WINNABLE, f"{as_plan(before.last_step)} {self.plan}")
        return NO_NOTES

    def _after_step(self, step: list[Move]) -> "Notes":
        played = as_plan(step) + " "
        if not self.plan.startswith(played):
            return NO_NOTES
        return Notes(
            verdict=Verdict.WINNABLE if self.verdict is Verdict.WINNABLE else Verdict.UNKNOWN,
            plan=self.plan.removeprefix(played),
            showing=AdviceKind.SHOW if self.showing is AdviceKind.SHOW else AdviceKind.NONE,
        )


NO_NOTES = Notes()


def as_plan(moves: tuple[Move, ...] | list[Move]) -> str:
    return " ".join(map(str, moves))


def read_notes(stored: str) -> Notes:
    if not stored:
        return NO_NOTES
    fields = json.loads(stored)
    return Notes(
        verdict=Verdict(fields["verdict"]),
        plan=fields["plan"],
        showing=AdviceKind(fields["showing"]),
        first_lost=fields["first_lost"],
    )

"""What is stored about a deal that a player has played. Times are milliseconds, and flags are 0 or 1."""

from enum import StrEnum
from typing import NamedTuple


class Result(StrEnum):
    """How an attempt stands. It is stored as one letter, so that a player's results join into a string."""

    # A draft, which is on the table but is no game yet.
    UNPLAYED = ""
    OPEN = "O"
    STUCK = "L"
    # It was open when the player took up another deal of the same game.
    LEFT = "A"
    WON = "W"
    WON_WITH_HELP = "w"
    # Finish is on offer, which counts as a win even if it is never pressed.
    FINISHABLE = "F"
    FINISHABLE_WITH_HELP = "f"
    # This is said of a whole deal and never of an attempt: it was lost before the first move.
    UNWINNABLE = "N"


# The best comes first.
WINS = (Result.WON, Result.FINISHABLE, Result.WON_WITH_HELP, Result.FINISHABLE_WITH_HELP)
UNAIDED_WINS = (Result.WON, Result.FINISHABLE)
FINISHED_WINS = (Result.WON, Result.WON_WITH_HELP)
LOSSES = (Result.STUCK, Result.LEFT)


class Origin(StrEnum):
    """Where an attempt began. Only one that began at the deal can set a best."""

    DEAL = "deal"
    # It began part of the way through one of the player's own attempts.
    BRANCH = "branch"
    REPLAY = "replay"


def has_own_figures(result: str, origin: str) -> bool:
    """Whether an attempt's moves and time are those of a whole win, and the player's own."""
    return result in FINISHED_WINS and origin != Origin.REPLAY


class Role(StrEnum):
    """A deal has at most one row in each role. Its table shows the draft if there is one, and else the latest."""

    LATEST = "latest"
    DRAFT = "draft"


class AttemptRow(NamedTuple):
    """One row of the table `attempts`. `app/play/session/attempt.py` explains the fields that play changes."""

    id: str
    # None for an attempt that has been set aside.
    role: str | None
    revision: int
    origin: str
    result: str
    status: str
    helped: int
    counted: int
    imported: int
    carried: int
    cursor: int
    restarted_from: int
    move_count: int
    clock: int
    started_at: int
    played_at: int
    best_clock: int | None
    best_moves: int | None
    lineage: str
    notes: str
    # None until it has been worked out from the steps.
    seen: str | None
    # Empty until it has been worked out from the steps, and then so is the status.
    position: str
    times: str
    # Empty in a win whose moves are not known.
    steps: str
    # The cards that the player has named for a setup's unknown places.
    named: str = ""


class DealFacts(NamedTuple):
    """What holds for all of a player's attempts at one deal."""

    # The player has had help, so every attempt that they play from now on counts as helped.
    helped: int = 0
    # The player has agreed to see a review's verdicts.
    reviewed: int = 0
    starred: int = 0
    unwinnable: int = 0
    # The version of the solver that looked at whether the deal can be won at all.
    checked_by: int = 0
    # The day on which this was the daily deal.
    daily: str | None = None
    # If it is a daily deal that they have won, the player's own date when they first did.
    won_on: str | None = None
    # It is a puzzle, and the player has solved it.
    solved: int = 0


class DealKey(NamedTuple):
    game: str
    # A deal's number, or a setup's code, which begins with a letter.
    deal: str


class PlayedDeal(NamedTuple):
    """A deal with its attempts. Loading it for play fetches only those that have a role."""

    key: DealKey
    facts: DealFacts
    attempts: tuple[AttemptRow, ...]

    def in_role(self, role: Role) -> AttemptRow | None:
        for attempt in self.attempts:
            if attempt.role == role:
                return attempt
        return None

    @property
    def on_table(self) -> AttemptRow:
        row = self.in_role(Role.DRAFT) or self.in_role(Role.LATEST)
        assert row is not None, "a stored deal has a draft or a latest attempt"
        return row


def least(*bests: int | None) -> int | None:
    """The smallest of some bests, any of which may be missing."""
    return min((best for best in bests if best is not None), default=None)

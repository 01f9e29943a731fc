"""The format of the export file. `docs/your-data.md` describes it."""

from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool

from ...store import lineage
from ...store.records import Origin, Result

FORMAT = "kabal"
VERSION = 2

# This is in the year 2984, which every date library can still show.
_LAST_MOMENT = 32_000_000_000_000

Count = Annotated[int, Field(strict=True, ge=0, lt=2**30)]
Milliseconds = Annotated[int, Field(strict=True, ge=0, le=_LAST_MOMENT)]
Token = Annotated[str, Field(pattern="^[0-9a-f]{16}$")]


class ExportedGame(BaseModel):
    """A deal as its table stands. In version 1 this is all that there is."""

    game: str
    deal: str
    steps: str
    cursor: Count
    restarted_from: Count
    clock: Milliseconds
    clock_before_restart: Milliseconds
    started_at: Milliseconds
    played_at: Milliseconds
    helped: StrictBool
    result: str
    best_clock: Milliseconds | None
    best_moves: Count | None
    checked_by: Count
    daily: date | None


class ExportedAttempt(BaseModel):
    id: Token
    result: str
    origin: Origin
    helped: StrictBool
    counted: StrictBool
    carried: StrictBool
    cursor: Count
    move_count: Count
    clock: Milliseconds
    started_at: Milliseconds
    played_at: Milliseconds
    best_clock: Milliseconds | None
    best_moves: Count | None
    lineage: Annotated[str, Field(pattern=lineage.PATTERN)]
    seen: str | None
    times: list[Milliseconds | None]
    # They are left out if they are those of the table.
    steps: str | None = None
    # The cards that were named for a setup's unknown places. It is left out if none was.
    named: str = ""


class ExportedDeal(ExportedGame):
    """A game of version 2."""

    starred: StrictBool
    reviewed: StrictBool
    won_on: date | None = None
    # These two are left out unless they say something. The names are those of the attempt on the table.
    solved: StrictBool = False
    named: str = ""
    latest: Token | None
    attempts: Annotated[list[ExportedAttempt], Field(min_length=1)]


def result_name(result: str) -> str:
    """The file spells out what the database stores as a letter."""
    return Result(result).name.lower()


RESULTS_BY_NAME = {result_name(result): result for result in Result}

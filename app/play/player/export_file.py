"""The format of the export file, and writing it. `docs/your-data.md` describes it."""

import json
from collections.abc import Iterable
from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool

from ...store import GameRecord
from ..session.results import Result
from .preferences import Preferences

FORMAT = "kabal"
VERSION = 1

# This is in the year 2984, which every date library can still show.
_LAST_MOMENT = 32_000_000_000_000

Count = Annotated[int, Field(strict=True, ge=0, lt=2**30)]
Milliseconds = Annotated[int, Field(strict=True, ge=0, le=_LAST_MOMENT)]


class ExportedGame(BaseModel):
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


def result_name(result: Result) -> str:
    """The file spells out what the database stores as a letter."""
    return result.name.lower()


def write_export(preferences: Preferences, rows: Iterable[GameRecord]) -> bytes:
    """JSON with each game on a line of its own, so that a person can read it."""
    head = json.dumps({"format": FORMAT, "version": VERSION, "settings": preferences.model_dump()})
    games = ",\n".join(map(_game_line, rows))
    return f'{head.removesuffix("}")}, "games": [\n{games}\n]}}\n'.encode()


def _game_line(row: GameRecord) -> str:
    fields = {name: getattr(row, name) for name in ExportedGame.model_fields}
    fields["helped"] = bool(row.helped)
    fields["result"] = result_name(Result(row.result))
    return json.dumps(fields)

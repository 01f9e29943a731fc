"""Writing the export file, a little at a time."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from ...precedence import give_way
from ...store.game_records import record_from_deal
from ...store.lineage import closed
from ...store.records import AttemptRow, PlayedDeal, Role
from ..player.preferences import Preferences
from ..session.step_times import StepTimes
from .file_format import FORMAT, VERSION, ExportedAttempt, ExportedGame, result_name

CHUNK_CHARACTERS = 256_000
# An import reads one entry at a time and limits its size, so a deal with more than this is written as several.
CHARACTERS_OF_EARLIER_ATTEMPTS = 1_000_000


def write_export(preferences: Preferences, deals: Iterable[PlayedDeal]) -> Iterator[bytes]:
    """JSON with each game on a line of its own, so that a person can read it."""
    head = json.dumps({"format": FORMAT, "version": VERSION, "settings": preferences.model_dump()})
    chunk = f'{head.removesuffix("}")}, "games": ['
    separator = "\n"
    for played in deals:
        give_way()
        for entry in _entries(played):
            chunk += separator + json.dumps(entry)
            separator = ",\n"
            if len(chunk) >= CHUNK_CHARACTERS:
                yield chunk.encode()
                chunk = ""
    yield f"{chunk}\n]}}\n".encode()


def _entries(played: PlayedDeal) -> Iterator[dict[str, Any]]:
    record = record_from_deal(played)
    latest = played.in_role(Role.LATEST)
    game = {name: getattr(record, name) for name in ExportedGame.model_fields} | {
        "helped": bool(record.helped),
        "result": result_name(record.result),
        "starred": bool(played.facts.starred),
        "reviewed": bool(played.facts.reviewed),
        "won_on": played.facts.won_on,
        "latest": latest.id if latest else None,
    }
    of_setup = {"solved": bool(played.facts.solved), "named": played.on_table.named}
    game |= {name: value for name, value in of_setup.items() if value}
    with_roles = [row for row in played.attempts if row.role]
    for earlier in _groups([row for row in played.attempts if not row.role]):
        yield game | {"attempts": [_attempt_fields(row, record.steps) for row in earlier + with_roles]}


def _groups(rows: list[AttemptRow]) -> Iterator[list[AttemptRow]]:
    """At least one group, which may be empty."""
    group: list[AttemptRow] = []
    characters = 0
    for row in rows:
        if characters >= CHARACTERS_OF_EARLIER_ATTEMPTS:
            yield group
            group = []
            characters = 0
        group.append(row)
        # The other fields take about a thousand characters at most.
        characters += len(row.steps) + len(row.times) + len(row.lineage) + 1000
    yield group


def _attempt_fields(row: AttemptRow, steps_on_table: str) -> dict[str, Any]:
    times = StepTimes(row.times).readings
    fields = {name: getattr(row, name) for name in ExportedAttempt.model_fields} | {
        "result": result_name(row.result),
        "helped": bool(row.helped),
        "counted": bool(row.counted),
        "carried": bool(row.carried),
        # A draft has no lineage yet.
        "lineage": closed(row.lineage or row.id, row.played_at),
        "times": times if any(time is not None for time in times) else [],
    }
    if row.steps == steps_on_table:
        del fields["steps"]
    if not row.named:
        del fields["named"]
    return fields

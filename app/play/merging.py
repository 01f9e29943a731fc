"""What to keep when a player has one deal, or their settings, twice."""

import json

from ..store import GameRecord, MergeRules
from .preferences import read_preferences
from .results import LASTING, WINS, least


def merged_game(own: GameRecord, other: GameRecord) -> GameRecord:
    """The moves of the one that was won, or else of the one played last, with the best result and bests of both."""
    kept = max(own, other, key=lambda record: (record.result in WINS, record.played_at))
    merged = kept._replace(
        revision=own.revision,
        notes=own.notes if kept is own else "",
        started_at=least(own.started_at or None, other.started_at or None) or 0,
        helped=max(own.helped, other.helped),
        result=next((result.value for result in LASTING if result in (own.result, other.result)), kept.result),
        best_clock=least(own.best_clock, other.best_clock),
        best_moves=least(own.best_moves, other.best_moves),
        checked_by=max(own.checked_by, other.checked_by),
        daily=own.daily or other.daily,
    )
    if merged == own and other.revision <= 1:
        return own
    # Past both revisions, so that a table left open on either version cannot play on the other.
    return merged._replace(revision=max(own.revision, other.revision) + 1 if merged.steps else 0)


def merged_preferences(own: str, other: str) -> str:
    """A player's own choices stand, and those left at the default are filled in."""
    return read_preferences(json.dumps(json.loads(other) | json.loads(own))).stored_form()


RULES = MergeRules(merged_game, merged_preferences)

"""What to keep when a join or an import gives a player one deal, or their settings, twice."""

import json

from ...store import GameRecord, MergeRules
from ..session.results import LASTING, WINS, least
from .preferences import read_preferences


def merged_game(own: GameRecord, other: GameRecord) -> GameRecord:
    """The moves of the one that was won, or else of the one played last, with the best result and bests of both."""
    kept = max(own, other, key=lambda row: (row.result in WINS, row.played_at))
    lasting_results = [result.value for result in LASTING if result in (own.result, other.result)]
    merged = kept._replace(
        revision=own.revision,
        notes=own.notes if kept is own else "",
        started_at=least(own.started_at or None, other.started_at or None) or 0,
        helped=max(own.helped, other.helped),
        result=lasting_results[0] if lasting_results else kept.result,
        best_clock=least(own.best_clock, other.best_clock),
        best_moves=least(own.best_moves, other.best_moves),
        checked_by=max(own.checked_by, other.checked_by),
        daily=own.daily or other.daily,
    )
    # An imported game comes at revision 1 or 0, so importing the same file again changes nothing.
    if merged == own and other.revision <= 1:
        return own
    if not merged.steps:
        return merged._replace(revision=0)
    # The revision passes both, so that a table left open on either version cannot play on the other.
    return merged._replace(revision=max(own.revision, other.revision) + 1)


def merged_preferences(own: str, other: str) -> str:
    """A player's own choices stand, and those left at the default are filled in."""
    chosen = json.loads(other) | json.loads(own)
    return read_preferences(json.dumps(chosen)).stored_form()


MERGE_RULES = MergeRules(games=merged_game, preferences=merged_preferences)

"""What to choose when a join or an import gives a player one deal, or their settings, twice."""

import json

from ...store import GameRecord, MergeRules
from ...store.records import WINS
from .preferences import read_preferences


def game_to_show(own: GameRecord, other: GameRecord) -> GameRecord:
    """Every attempt is kept. The table shows the side that has won the deal, or else the one that played it last."""
    return max(own, other, key=lambda record: (record.result in WINS, record.played_at))


def merged_preferences(own: str, other: str) -> str:
    """A player's own choices stand, and the settings that they have never changed are filled in."""
    own_choices = json.loads(own)
    other_choices = json.loads(other)
    chosen = other_choices | own_choices
    if own_choices.get("four_colours"):
        # Each game's switch is a setting of its own.
        both = own_choices["four_colours"] + other_choices.get("four_colours", [])
        chosen["four_colours"] = list(dict.fromkeys(both))
    return read_preferences(json.dumps(chosen)).stored_form()


MERGE_RULES = MergeRules(games=game_to_show, preferences=merged_preferences)

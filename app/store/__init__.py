"""All SQL and migrations."""

from .daily import DailyStore
from .database import Database
from .errors import StoreError, StoreUnavailable
from .game_lists import RecordStore
from .game_records import GameRecord
from .games import GameStore
from .merging import MergeRules, MergeStore
from .players import PlayerStore
from .tallies import Tally

__all__ = [
    "DailyStore",
    "Database",
    "GameRecord",
    "GameStore",
    "MergeRules",
    "MergeStore",
    "PlayerStore",
    "RecordStore",
    "StoreError",
    "StoreUnavailable",
    "Tally",
]

"""All SQL and migrations."""

from .daily import DailyStore
from .database import Database
from .errors import StoreError, StoreUnavailable
from .game_lists import RecordStore, Tally
from .games import GameRecord, GameStore
from .merging import MergeRules, MergeStore
from .players import PlayerStore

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

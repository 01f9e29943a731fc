"""All SQL and migrations."""

from .daily import DailyStore
from .database import Database
from .errors import StoreError, StoreUnavailable
from .games import GameRecord, GameStore
from .players import PlayerStore

__all__ = ["DailyStore", "Database", "GameRecord", "GameStore", "PlayerStore", "StoreError", "StoreUnavailable"]

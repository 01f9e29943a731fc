"""All SQL and migrations."""

from .database import Database
from .errors import StoreError, StoreUnavailable
from .games import GameRecord, GameStore

__all__ = ["Database", "GameRecord", "GameStore", "StoreError", "StoreUnavailable"]

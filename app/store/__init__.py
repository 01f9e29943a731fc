"""All SQL and migrations."""

from .database import Database
from .errors import StoreError, StoreUnavailable
from .games import GameRecord, GameStore
from .players import PlayerStore

__all__ = ["Database", "GameRecord", "GameStore", "PlayerStore", "StoreError", "StoreUnavailable"]

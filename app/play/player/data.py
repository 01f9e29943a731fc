"""All of a player's data at once: exporting it, importing it and deleting it."""

from collections.abc import Mapping

from ...rules import Game
from ...store import MergeStore, PlayerStore, RecordStore
from ..wall_clock import now
from .export_file import write_export
from .importing import read_export
from .preferences import read_preferences


class PlayerData:
    def __init__(
        self, players: PlayerStore, records: RecordStore, merges: MergeStore, games: Mapping[str, Game]
    ) -> None:
        self._players = players
        self._records = records
        self._merges = merges
        self._games = games

    def export_file(self, browser: str) -> bytes:
        preferences = read_preferences(self._players.preferences(browser))
        return write_export(preferences, self._records.everything(browser))

    def import_file(self, browser: str, content: bytes) -> int:
        """Returns how many games were new or changed. Raises `BadFile`, and then nothing is stored."""
        preferences, rows = read_export(content, self._games)
        return self._merges.merge(browser, rows, preferences.stored_form(), now())

    def delete(self, browser: str) -> None:
        self._players.delete(browser)

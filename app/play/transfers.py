"""Taking a player's games elsewhere: to another browser by a code, or to another server by a file."""

import hashlib
import secrets
from collections.abc import Mapping

from ..rules import Game
from ..store import MergeStore, PlayerStore, RecordStore
from .clock import now
from .export_format import read_export, write_export
from .preferences import read_preferences

CODE_MINUTES = 10
# Crockford's alphabet, which has no letters that look like digits. Ten of them are 50 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


def _code_hash(typed: str) -> str:
    plain = "".join(letter for letter in typed.rpartition("#")[2].upper().translate(_LOOKALIKES) if letter.isalnum())
    return hashlib.sha256(plain.encode()).hexdigest()


class Transfers:
    def __init__(
        self, players: PlayerStore, records: RecordStore, merges: MergeStore, games: Mapping[str, Game]
    ) -> None:
        self._players, self._records, self._merges, self._games = players, records, merges, games

    def new_code(self, browser: str) -> str:
        code = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(5)) for _ in range(2))
        self._merges.offer_code(browser, _code_hash(code), now(), now() + CODE_MINUTES * 60_000)
        return code

    def join(self, browser: str, typed: str) -> bool:
        return self._merges.join(browser, _code_hash(typed), now())

    def export(self, browser: str) -> bytes:
        return write_export(read_preferences(self._players.preferences(browser)), self._records.everything(browser))

    def take_in(self, browser: str, data: bytes) -> int:
        """Returns how many games were new or changed. Raises `BadFile`, and then nothing is stored."""
        preferences, records = read_export(data, self._games)
        return self._merges.merge(browser, records, preferences.stored_form(), now())

    def delete(self, browser: str) -> None:
        self._players.delete(browser)

"""All of a player's data at once. Every method waits for the database, so call it on a thread."""

import math
from collections.abc import Iterable, Iterator, Mapping

from ...precedence import giving_way
from ...rules import Game
from ...store import MergeStore, PlayerStore
from ...store.attempt_lists import DEALS_READ_AT_ONCE, AttemptLists
from ...store.records import DealKey, PlayedDeal
from ..long_work import LongWork
from ..player.preferences import read_preferences
from ..wall_clock import now
from .exporting import write_export
from .importing import ExportReader

# This makes about 25 MB of ordinary games, which is less than proxies commonly take in one upload.
DEALS_IN_A_PART = 15_000


class PlayerData:
    def __init__(
        self, players: PlayerStore, lists: AttemptLists, merges: MergeStore, games: Mapping[str, Game], work: LongWork
    ) -> None:
        self._players = players
        self._lists = lists
        self._merges = merges
        self._games = games
        self._work = work

    def export_parts(self, browser: str) -> int:
        return max(1, math.ceil(self._lists.count_deals(browser) / DEALS_IN_A_PART))

    def export_file(self, browser: str, part: int | None = None) -> Iterator[bytes]:
        """The whole file or one of its parts, which count from 1. The games are read as the chunks are asked for."""
        self._merges.finish(browser)
        preferences = read_preferences(self._players.preferences(browser))
        keys = self._lists.keys(browser)
        if part is not None:
            # In this order, playing on in a deal between two downloads does not move it to another part.
            keys = sorted(keys)[(part - 1) * DEALS_IN_A_PART : part * DEALS_IN_A_PART]
        return write_export(preferences, self._whole_deals(browser, keys))

    def _whole_deals(self, browser: str, keys: list[DealKey]) -> Iterator[PlayedDeal]:
        for start in range(0, len(keys), DEALS_READ_AT_ONCE):
            # If the player is joined to another during a long download, their deals are on the way there.
            self._merges.finish(browser)
            yield from self._lists.whole_deals(browser, keys[start : start + DEALS_READ_AT_ONCE])

    def import_file(self, browser: str, chunks: Iterable[bytes]) -> int:
        """Returns how many deals were new or changed. Raises `BadFile`, and then nothing is imported."""
        reader = ExportReader(chunks, self._games, self._work.run_from_thread)
        with giving_way():
            return self._merges.merge_deals(browser, reader.deals(), reader.chosen_preferences, now())

    def tidy_up(self) -> None:
        """Finish or clear away the merges of a server that was stopped."""
        self._merges.tidy_up(now())

    def delete(self, browser: str) -> None:
        self._players.delete(browser)

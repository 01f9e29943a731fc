"""The grader's score for each deal. No row belongs to a player, and any row can be worked out again.

A hash of the deal chooses one of a fixed number of slots, and a new score replaces whatever is in its slot. So the
table cannot grow without bound, and needs neither pruning nor a record of when a deal was opened. A row holds
that hash in place of the deal's name, so that deleting a player leaves no list of the deals they opened.
"""

import hashlib
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import select

from .database import Database
from .schema import deal_scores

SLOTS = 1_000_000


class ScoreKey(NamedTuple):
    game: str
    deal: str
    # The version of the grader.
    grader: int

    @property
    def digest(self) -> str:
        return hashlib.blake2b(f"{self.game} {self.deal} {self.grader}".encode(), digest_size=12).hexdigest()

    @property
    def slot(self) -> int:
        return int(self.digest, 16) % SLOTS


class ScoreStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def scores(self, keys: Collection[ScoreKey]) -> dict[ScoreKey, float]:
        """Those that are stored."""
        query = select(deal_scores).where(deal_scores.c.slot.in_([key.slot for key in keys]))
        with self._database.connect() as connection:
            in_slots = {row.digest: row.score for row in connection.execute(query)}
        return {key: in_slots[key.digest] for key in keys if key.digest in in_slots}

    def save(self, key: ScoreKey, score: float) -> None:
        values = {"digest": key.digest, "score": score}
        insert = self._database.insert(deal_scores).values(slot=key.slot, **values)
        with self._database.writing() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=[deal_scores.c.slot], set_=values))

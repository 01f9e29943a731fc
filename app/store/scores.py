"""The grader's score for each deal. `slots.py` explains the rows."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import select

from .database import Database
from .schema import deal_scores
from .slots import digest_of, slot_of


class ScoreKey(NamedTuple):
    game: str
    deal: str
    # The version of the grader.
    grader: int

    @property
    def digest(self) -> str:
        return digest_of(f"{self.game} {self.deal} {self.grader}")

    @property
    def slot(self) -> int:
        return slot_of(self.digest)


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

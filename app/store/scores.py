"""The grader's score for each deal. `slots.py` explains the rows."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, select

from .compiled import Compiled
from .database import Database
from .schema import deal_scores
from .slots import digest_of, slot_of

_IN_SLOT = select(deal_scores.c.digest, deal_scores.c.score).where(deal_scores.c.slot == bindparam("slot"))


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
        insert = database.insert(deal_scores)
        replaced = {"digest": insert.excluded.digest, "score": insert.excluded.score}
        upsert = insert.on_conflict_do_update(index_elements=[deal_scores.c.slot], set_=replaced)
        self._save = Compiled(upsert, database.dialect)

    def scores(self, keys: Collection[ScoreKey]) -> dict[ScoreKey, float]:
        """Those that are stored."""
        read = self._database.read_compiled
        in_slots = {digest: score for key in keys for digest, score in read(_IN_SLOT, {"slot": key.slot})}
        return {key: in_slots[key.digest] for key in keys if key.digest in in_slots}

    def save(self, key: ScoreKey, score: float) -> None:
        self._database.write_compiled(self._save, {"slot": key.slot, "digest": key.digest, "score": score})

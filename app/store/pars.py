"""Each deal's par, which is the solver's short win. `slots.py` explains the rows."""

from typing import NamedTuple

from sqlalchemy import select

from .database import Database
from .records import DealKey
from .schema import deal_pars
from .slots import digest_of, slot_of


class Par(NamedTuple):
    # The version of the search that found it.
    version: int
    # It is 0 if that search found no win.
    moves: int
    # The moves as a replay code.
    line: str


class ParStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def par(self, key: DealKey) -> Par | None:
        query = select(*(deal_pars.c[name] for name in Par._fields)).filter_by(**_place_of(key))
        with self._database.connect() as connection:
            row = connection.execute(query).first()
        return Par._make(row) if row else None

    def save(self, key: DealKey, par: Par) -> None:
        values = _place_of(key) | par._asdict()
        insert = self._database.insert(deal_pars).values(values)
        with self._database.writing() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=[deal_pars.c.slot], set_=values))


def _place_of(key: DealKey) -> dict[str, str | int]:
    digest = digest_of(f"{key.game} {key.deal}")
    return {"slot": slot_of(digest), "digest": digest}

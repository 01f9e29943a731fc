"""Each day's deal, or puzzle. It is stored so that a later solver, which might choose another, cannot change it."""

from sqlalchemy import Table, bindparam, select

from .database import Database
from .played_deals import DAY_AS_DAILY_DEAL
from .schema import daily_deals


class DailyStore:
    def __init__(self, database: Database, table: Table = daily_deals) -> None:
        self._database = database
        self._table = table
        self._deal_of_day = select(table.c.deal).filter_by(game=bindparam("game"), day=bindparam("day"))

    def deal(self, game: str, day: str) -> str | None:
        rows = self._database.read_compiled(self._deal_of_day, {"game": game, "day": day})
        return rows[0][0] if rows else None

    def day_of(self, game: str, deal: str) -> str | None:
        day: str | None = self._database.read_compiled(DAY_AS_DAILY_DEAL, {"of_game": game, "of_deal": deal})[0][0]
        return day

    def propose(self, game: str, day: str, deal: str) -> str:
        """The day's deal: this one, unless another was stored first."""
        proposal = self._database.insert(self._table).values(game=game, day=day, deal=deal)
        with self._database.writing() as connection:
            connection.execute(proposal.on_conflict_do_nothing())
        return self.deal(game, day) or deal

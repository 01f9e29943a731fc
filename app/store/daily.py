"""Each day's deal. It is stored so that a later solver, which might choose another, cannot change it."""

from sqlalchemy import select

from .database import Database
from .schema import daily_deals


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def deal(self, game: str, day: str) -> str | None:
        query = select(daily_deals.c.deal).where(daily_deals.c.game == game, daily_deals.c.day == day)
        with self._database.connect() as connection:
            deal: str | None = connection.scalar(query)
        return deal

    def propose(self, game: str, day: str, deal: str) -> str:
        """The day's deal: this one, unless another was stored first."""
        proposal = self._database.insert(daily_deals).values(game=game, day=day, deal=deal)
        with self._database.writing() as connection:
            connection.execute(proposal.on_conflict_do_nothing())
        return self.deal(game, day) or deal

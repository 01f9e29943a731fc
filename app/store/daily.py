"""Each day's deal. It is stored so that a later solver, which might choose another, cannot change it."""

from sqlalchemy import bindparam, select

from .database import Database
from .played_deals import day_as_daily_deal
from .records import DealKey
from .schema import daily_deals

_DEALS_OF_DAYS = select(daily_deals.c.day, daily_deals.c.deal).where(
    daily_deals.c.game == bindparam("game"), daily_deals.c.day.between(bindparam("first"), bindparam("last"))
)


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def deal(self, game: str, day: str) -> str | None:
        return self.deals(game, day, day).get(day)

    def deals(self, game: str, first_day: str, last_day: str) -> dict[str, str]:
        """Those that have been chosen, by their days."""
        return dict(self._database.read_compiled(_DEALS_OF_DAYS, {"game": game, "first": first_day, "last": last_day}))

    def day_of(self, game: str, deal: str) -> str | None:
        with self._database.connect() as connection:
            return day_as_daily_deal(connection, DealKey(game, deal))

    def propose(self, game: str, day: str, deal: str) -> str:
        """The day's deal: this one, unless another was stored first."""
        proposal = self._database.insert(daily_deals).values(game=game, day=day, deal=deal)
        with self._database.writing() as connection:
            connection.execute(proposal.on_conflict_do_nothing())
        return self.deal(game, day) or deal

"""What a player has done with the daily deals. Days are written as 2026-12-25."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from .compiled import constant, limited
from .database import Database
from .played_deals import OF_ITS_DEAL
from .players import THIS_PLAYER
from .records import Result
from .schema import IS_WON_DAILY_DEAL, attempts, played_deals

# So many of a player's newest attempts tell which games are their own.
RECENT_ATTEMPTS = 60


class DailyAttempt(NamedTuple):
    day: str
    game: str
    # The player's date when they first won this deal, in whichever attempt.
    won_on: str | None
    result: str
    move_count: int
    clock: int
    played_at: int


_OWN_DEAL = played_deals.c.player == THIS_PLAYER
_IS_PLAYED = attempts.c.result != constant(Result.UNPLAYED)
_ATTEMPTS = (
    select(played_deals.c.daily, played_deals.c.game, played_deals.c.won_on)
    .add_columns(attempts.c.result, attempts.c.move_count, attempts.c.clock, attempts.c.played_at)
    .join_from(played_deals, attempts, OF_ITS_DEAL)
    .where(_OWN_DEAL, played_deals.c.daily.between(bindparam("first"), bindparam("last")), _IS_PLAYED)
)
_DAYS_WITH_A_WIN = select(played_deals.c.won_on).where(_OWN_DEAL, IS_WON_DAILY_DEAL).distinct()
_DAYS_WON_EARLY = select(played_deals.c.daily).where(
    _OWN_DEAL, IS_WON_DAILY_DEAL, played_deals.c.won_on < played_deals.c.daily
)
_GAMES_PLAYED = select(attempts.c.game).where(attempts.c.player == THIS_PLAYER, _IS_PLAYED)
_RECENT_GAMES = limited(_GAMES_PLAYED.order_by(attempts.c.played_at.desc()), constant(RECENT_ATTEMPTS))


class DailyRecordStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def attempts(self, browser: str, first_day: str, last_day: str) -> list[DailyAttempt]:
        rows = self._database.read_compiled(_ATTEMPTS, {"browser": browser, "first": first_day, "last": last_day})
        return list(map(DailyAttempt._make, rows))

    def days_with_a_win(self, browser: str) -> set[str]:
        """The days on which the player won a daily deal."""
        return {day for (day,) in self._database.read_compiled(_DAYS_WITH_A_WIN, {"browser": browser})}

    def days_won_early(self, browser: str) -> set[str]:
        """The days whose deal the player won before that day began where they were."""
        return {day for (day,) in self._database.read_compiled(_DAYS_WON_EARLY, {"browser": browser})}

    def recent_games(self, browser: str) -> list[str]:
        """The game of each recent attempt, newest first."""
        return [game for (game,) in self._database.read_compiled(_RECENT_GAMES, {"browser": browser})]

"""A player's puzzles: those that they have solved, those that wait for them, and the lost games that may give more."""

from typing import NamedTuple

from sqlalchemy import and_, func, or_, select

from .attempt_lists import OWNED
from .database import Database
from .played_deals import IS_PUZZLE, OF_ITS_DEAL
from .players import THIS_PLAYER
from .records import LOSSES, Result
from .schema import attempts, daily_puzzles, played_deals

_SOLVED = (played_deals.c.player == THIS_PLAYER, played_deals.c.solved == 1)
_WAS_GIVEN_UP = or_(attempts.c.result.in_(LOSSES), and_(attempts.c.result == Result.OPEN, attempts.c.role.is_(None)))


class LostAttempt(NamedTuple):
    deal: str
    id: str


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def solved_by_game(self, browser: str) -> dict[str, int]:
        query = select(played_deals.c.game, func.count()).where(*_SOLVED).group_by(played_deals.c.game)
        with self._database.connect() as connection:
            return dict(connection.execute(query, {"browser": browser}).all())

    def games_solved_on(self, browser: str, day: str) -> set[str]:
        """The games whose puzzle of that day the player has solved."""
        is_of_day = (daily_puzzles.c.game == played_deals.c.game, daily_puzzles.c.deal == played_deals.c.deal)
        query = select(played_deals.c.game).where(*_SOLVED, *is_of_day, daily_puzzles.c.day == day)
        with self._database.connect() as connection:
            return set(connection.scalars(query, {"browser": browser}))

    def longest_waiting(self, browser: str, game: str, kept_before: int) -> str | None:
        """Of the puzzles that were kept for later and have not been touched."""
        query = (
            select(attempts.c.deal)
            .where(OWNED, attempts.c.game == game, IS_PUZZLE, attempts.c.revision == 0, attempts.c.helped == 0)
            .where(attempts.c.played_at < kept_before)
            .order_by(attempts.c.played_at)
        )
        with self._database.connect() as connection:
            deal: str | None = connection.scalar(query.limit(1), {"browser": browser})
        return deal

    def lost_attempts(self, browser: str, game: str, before: int, helped_before: int, limit: int) -> list[LostAttempt]:
        """The last that were lost or given up before a time, which is another for a deal that has had help."""
        is_helped = and_(played_deals.c.helped == 1, attempts.c.played_at < helped_before)
        query = (
            select(attempts.c.deal, attempts.c.id)
            .join_from(attempts, played_deals, OF_ITS_DEAL)
            .where(OWNED, attempts.c.game == game, ~IS_PUZZLE, _WAS_GIVEN_UP, played_deals.c.unwinnable == 0)
            .where(or_(attempts.c.played_at < before, is_helped))
            .order_by(attempts.c.played_at.desc())
        )
        with self._database.connect() as connection:
            return [LostAttempt(*row) for row in connection.execute(query.limit(limit), {"browser": browser})]

"""Stored games: many at a time, for a player's lists and statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select, tuple_, update

from .database import Database
from .games import OWNED, RECORD_COLUMNS, GameRecord
from .schema import games

# A row at revision 0 holds only advice that was asked for before the first move.
_PLAYED = games.c.revision > 0
_SORT_KEY = (games.c.played_at, games.c.game, games.c.deal)


class Tally(NamedTuple):
    """`results` has a letter for each game played, oldest first."""

    game: str
    results: str
    best_clock: int | None
    best_moves: int | None


class RecordStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def newest(self, browser: str, limit: int, before: tuple[int, str, str] | None = None) -> list[GameRecord]:
        """`before` is the time, game and deal of the last game on the previous page."""
        if not before:
            return self._newest(browser, limit, _PLAYED)
        # The second condition implies the first, but it is the first that lets the index be used.
        earlier = (games.c.played_at <= before[0], tuple_(*_SORT_KEY) < before)
        return self._newest(browser, limit, _PLAYED, *earlier)

    def in_progress(self, browser: str, limit: int) -> list[GameRecord]:
        return self._newest(browser, limit, _PLAYED, games.c.status == "playing")

    def everything(self, browser: str) -> list[GameRecord]:
        return self._newest(browser, limit=None)

    def _newest(self, browser: str, limit: int | None, *conditions: ColumnElement[bool]) -> list[GameRecord]:
        newest_first = [column.desc() for column in _SORT_KEY]
        query = select(*RECORD_COLUMNS).where(OWNED, *conditions).order_by(*newest_first).limit(limit)
        with self._database.connect() as connection:
            return [GameRecord(*row) for row in connection.execute(query, {"browser": browser})]

    def tallies(self, browser: str) -> list[Tally]:
        """The database reads one narrow index and joins the letters, so no row is fetched for each game."""
        fields = (games.c.game, games.c.result, games.c.best_clock, games.c.best_moves)
        rows = select(*fields).where(OWNED).order_by(games.c.game, games.c.started_at).subquery()
        totals = (func.aggregate_strings(rows.c.result, ""), func.min(rows.c.best_clock), func.min(rows.c.best_moves))
        with self._database.connect() as connection:
            found = connection.execute(select(rows.c.game, *totals).group_by(rows.c.game), {"browser": browser})
            return [Tally(*row) for row in found]

    def daily_results(self, browser: str, first_day: str, last_day: str) -> list[tuple[str, str, str]]:
        """Day, game and result."""
        query = select(games.c.daily, games.c.game, games.c.result).where(
            OWNED, games.c.daily.between(first_day, last_day)
        )
        with self._database.connect() as connection:
            return [(day, game, result) for day, game, result in connection.execute(query, {"browser": browser})]

    def unchecked(self, browser: str, results: Sequence[str], version: int, limit: int) -> list[tuple[str, str]]:
        """Deals with one of these results that this version of the solver has not looked at."""
        query = select(games.c.game, games.c.deal).where(
            OWNED, games.c.result.in_(results), games.c.checked_by < version
        )
        with self._database.connect() as connection:
            return [(game, deal) for game, deal in connection.execute(query.limit(limit), {"browser": browser})]

    def mark_checked(self, browser: str, game: str, deal: str, version: int, result: str | None) -> None:
        values = {"checked_by": version} | ({"result": result} if result else {})
        statement = update(games).where(OWNED).filter_by(game=game, deal=deal).values(values)
        with self._database.connect() as connection:
            connection.execute(statement, {"browser": browser})

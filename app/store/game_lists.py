"""A player's record deal by deal, with each deal's attempts summed up."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, or_, select, update

from .attempt_lists import NEWEST_FIRST, OWNED, SIBLING, AttemptLists, Bookmark, has_sibling, older_than
from .database import Database
from .game_records import GameRecord, record_from_deal
from .played_deals import IS_NUMBERED, OF_ITS_DEAL
from .players import THIS_PLAYER
from .records import WINS, DealKey, Result, Role
from .schema import attempts, played_deals
from .tallies import Tally, TallyStore

_OWN_DEAL = played_deals.c.player == THIS_PLAYER
_IS_DRAFT = attempts.c.role == Role.DRAFT.value
_ON_TABLE = or_(
    _IS_DRAFT, (attempts.c.role == Role.LATEST.value) & ~has_sibling(attempts, SIBLING.c.role == Role.DRAFT.value)
)
# A deal at revision 0 holds only advice that was asked for before the first move.
_PLAYED = attempts.c.revision > 0


class RecordStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lists = AttemptLists(database)

    def newest(self, browser: str, limit: int, before: Bookmark | None = None) -> list[GameRecord]:
        """`before` is the time, game and deal of the last game on the previous page."""
        return self._newest(browser, limit, _PLAYED, *older_than(before or None))

    def in_progress(self, browser: str, limit: int) -> list[GameRecord]:
        return self._newest(browser, limit, _PLAYED, attempts.c.status == "playing")

    def everything(self, browser: str) -> list[GameRecord]:
        return self._newest(browser, limit=None)

    def _newest(self, browser: str, limit: int | None, *conditions: ColumnElement[bool]) -> list[GameRecord]:
        query = select(attempts.c.game, attempts.c.deal).where(OWNED, _ON_TABLE, *conditions)
        with self._database.connect() as connection:
            rows = connection.execute(query.order_by(*NEWEST_FIRST).limit(limit), {"browser": browser})
            keys = [DealKey(*row) for row in rows]
        return self._records(browser, keys)

    def _records(self, browser: str, keys: list[DealKey]) -> list[GameRecord]:
        return [record_from_deal(played) for played in self._lists.whole_deals(browser, keys)]

    def tallies(self, browser: str) -> list[Tally]:
        return TallyStore(self._database).tallies(browser)

    def daily_results(self, browser: str, first_day: str, last_day: str) -> list[tuple[str, str, str]]:
        """Day, game and result."""
        query = select(played_deals.c.game, played_deals.c.deal).where(
            _OWN_DEAL, played_deals.c.daily.between(first_day, last_day)
        )
        with self._database.connect() as connection:
            keys = [DealKey(*row) for row in connection.execute(query, {"browser": browser})]
        return [(record.daily or "", record.game, record.result) for record in self._records(browser, keys)]

    def unchecked(self, browser: str, results: Sequence[str], version: int, limit: int) -> list[tuple[str, str]]:
        """Deals that this version of the solver has not looked at, whose attempts have one of these results.

        A deal that has an attempt with a better result is not among them. `O` also stands for an attempt that was left.
        """
        wanted = {*results, Result.LEFT} if Result.OPEN in results else set(results)
        better = [result for result in (Result.OPEN, *WINS) if result not in wanted]
        query = (
            select(attempts.c.game, attempts.c.deal)
            .join_from(attempts, played_deals, OF_ITS_DEAL)
            .where(OWNED, IS_NUMBERED, attempts.c.result.in_(sorted(wanted)), played_deals.c.checked_by < version)
            .where(played_deals.c.unwinnable == 0, ~has_sibling(played_deals, SIBLING.c.result.in_(better)))
        )
        with self._database.connect() as connection:
            rows = connection.execute(query, {"browser": browser})
            # With DISTINCT and LIMIT in the query, SQLite would read every attempt and not only the lost ones.
            return list(dict.fromkeys((game, deal) for game, deal in rows))[:limit]

    def mark_checked(self, browser: str, game: str, deal: str, version: int, result: str | None) -> None:
        """`result` is `N` if the deal could never be won. Any other becomes the latest attempt's, unless it is won."""
        facts: dict[str, Any] = {"checked_by": version}
        if result == Result.UNWINNABLE:
            facts["unwinnable"] = 1
        this_deal = update(played_deals).where(_OWN_DEAL).filter_by(game=game, deal=deal)
        latest = update(attempts).where(OWNED, attempts.c.result.not_in(WINS))
        latest = latest.filter_by(game=game, deal=deal, role=Role.LATEST.value)
        with self._database.writing() as connection:
            connection.execute(this_deal.values(facts), {"browser": browser})
            if result and result != Result.UNWINNABLE:
                connection.execute(latest.values(result=result), {"browser": browser})

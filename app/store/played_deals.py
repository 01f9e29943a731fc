"""Reading and writing whole deals, with all their attempts, on a connection that the caller holds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, delete, func, insert, select, update

from ..rules.setup_codes import PUZZLE_LETTER
from .compiled import constant
from .records import WINS, AttemptRow, DealFacts, DealKey, PlayedDeal
from .schema import attempts, daily_deals, played_deals

FACT_COLUMNS = [played_deals.c[name] for name in DealFacts._fields]
ATTEMPT_COLUMNS = [attempts.c[name] for name in AttemptRow._fields]
OF_ITS_DEAL = and_(*(attempts.c[name] == played_deals.c[name] for name in ("player", "game", "deal")))
# Unlike IS NOT NULL, this makes the database look the two rows up in the index.
HAS_ROLE = attempts.c.role > constant("")
# Digits come before letters in every collation. Only numbered deals count in statistics.
IS_NUMBERED = attempts.c.deal < constant("a")
IS_PUZZLE = func.substr(attempts.c.deal, constant(1), constant(1)) == constant(PUZZLE_LETTER)
DAY_AS_DAILY_DEAL = select(func.max(daily_deals.c.day)).filter_by(game=bindparam("of_game"), deal=bindparam("of_deal"))


def read_deals(
    connection: Connection, player: str, keys: Iterable[DealKey], lock: bool = False
) -> dict[DealKey, PlayedDeal]:
    """Those of these deals that the player has played. With `lock`, moves in them wait for the transaction's end."""
    facts = {}
    rows = defaultdict(list)
    for condition in among(played_deals, player, keys):
        query = (
            select(played_deals.c.game, played_deals.c.deal, *FACT_COLUMNS, *ATTEMPT_COLUMNS)
            .join_from(played_deals, attempts, OF_ITS_DEAL)
            .where(condition)
        )
        for game, deal, *fields in connection.execute(query.with_for_update() if lock else query):
            key = DealKey(game, deal)
            facts[key], attempt = split_fields(fields)
            rows[key].append(attempt)
    return {key: PlayedDeal(key, facts[key], tuple(sorted(rows[key], key=_order_begun))) for key in facts}


def _order_begun(attempt: AttemptRow) -> tuple[bool, int, bool, str]:
    return not attempt.result, attempt.started_at, bool(attempt.steps), attempt.id


def split_fields(fields: Sequence[Any]) -> tuple[DealFacts, AttemptRow]:
    """The values of `FACT_COLUMNS` and then of `ATTEMPT_COLUMNS`."""
    return DealFacts._make(fields[: len(FACT_COLUMNS)]), AttemptRow._make(fields[len(FACT_COLUMNS) :])


def insert_deals(connection: Connection, player: str, deals: Iterable[PlayedDeal]) -> None:
    deal_rows = []
    attempt_rows = []
    for played in deals:
        key = {"player": player, **played.key._asdict()}
        deal_rows.append(key | played.facts._asdict() | _daily_win(played))
        attempt_rows += [key | attempt._asdict() for attempt in played.attempts]
    if deal_rows:
        connection.execute(insert(played_deals), deal_rows)
        connection.execute(insert(attempts), attempt_rows)


def _daily_win(played: PlayedDeal) -> dict[str, Any]:
    """What `note_win` would have stored, had these attempts been played here one by one."""
    wins = [row for row in played.attempts if row.result in WINS]
    if not played.facts.daily or not wins:
        return {"won_on": None, "own_win_began": None}
    # An older format does not tell the player's own date, so its wins get the date in UTC, as in migration 0004.
    first_won = min(row.played_at if row.steps else row.started_at for row in wins)
    return {
        "won_on": played.facts.won_on or datetime.fromtimestamp(first_won // 1000, UTC).date().isoformat(),
        "own_win_began": max((row.started_at for row in wins if not row.imported), default=None),
    }


def note_win(connection: Connection, player: str, key: DealKey, won_on: str) -> None:
    """Call this once a win is stored. Only a daily deal has anything to note.

    `own_win_began` is when its last win that was not imported began, which tells whether a circle may count it.
    """
    is_own_win = attempts.c.result.in_(WINS) & (attempts.c.imported == 0)
    began = select(func.max(attempts.c.started_at)).where(OF_ITS_DEAL, is_own_win).scalar_subquery()
    this_deal = update(played_deals).filter_by(player=player, **key._asdict()).where(played_deals.c.daily.is_not(None))
    connection.execute(this_deal.values(won_on=func.coalesce(played_deals.c.won_on, won_on), own_win_began=began))


def delete_deals(connection: Connection, player: str, keys: Iterable[DealKey]) -> None:
    for condition in among(played_deals, player, keys):
        connection.execute(delete(played_deals).where(condition))


def replace_deals(connection: Connection, player: str, deals: Sequence[PlayedDeal]) -> None:
    delete_deals(connection, player, [played.key for played in deals])
    insert_deals(connection, player, deals)


def hand_over_deals(connection: Connection, player: str, keys: Iterable[DealKey], to: str) -> None:
    for condition in among(played_deals, player, keys):
        connection.execute(update(played_deals).where(condition).values(player=to))


def first_deals(connection: Connection, player: str, limit: int) -> list[DealKey]:
    key = (played_deals.c.game, played_deals.c.deal)
    query = select(*key).where(played_deals.c.player == player).order_by(*key).limit(limit)
    return [DealKey(*row) for row in connection.execute(query)]


def day_as_daily_deal(connection: Connection, key: DealKey) -> str | None:
    day: str | None = connection.scalar(DAY_AS_DAILY_DEAL, {"of_game": key.game, "of_deal": key.deal})
    return day


def among(table: Table, player: str, keys: Iterable[DealKey]) -> Iterator[ColumnElement[bool]]:
    """Conditions that together pick these deals. There is one for each game, so that SQLite can use an index."""
    deals_by_game = defaultdict(list)
    for key in keys:
        deals_by_game[key.game].append(key.deal)
    for game, deals in deals_by_game.items():
        yield and_(table.c.player == player, table.c.game == game, table.c.deal.in_(deals))

"""Attempts take the place of games. Recovery keys, merges in steps and the database's own id come too."""

import logging
import secrets
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from alembic import op
from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    Table,
    Text,
    column,
    delete,
    func,
    insert,
    select,
    table,
    tuple_,
)

# Alembic loads this file by its path, so it cannot use a relative import.
from app.store.game_records import GameRecord, deals_from_records
from app.store.records import PlayedDeal

revision = "0002"
down_revision = "0001"

ROWS_AT_ONCE = 2000
GAMES_WORTH_A_MESSAGE = 50_000

games = table("games", column("player"), *map(column, GameRecord._fields))


def upgrade() -> None:
    _create_small_tables()
    played_deals, attempts = _create_record_tables()
    connection = op.get_bind()
    count = connection.scalar(select(func.count()).select_from(games)) or 0
    if count >= GAMES_WORTH_A_MESSAGE:
        logging.getLogger("kabal").warning("Upgrading the database, which has %d games. This takes a while.", count)

    batch = []
    for player, rows in groupby(_take_games(connection), key=itemgetter(0)):
        for played in deals_from_records(record for _, record in rows):
            batch.append((player, played))
            if len(batch) == ROWS_AT_ONCE:
                _insert(connection, played_deals, attempts, batch)
                batch = []
    if batch:
        _insert(connection, played_deals, attempts, batch)
    op.drop_table("games")


def _take_games(connection: Connection) -> Iterator[tuple[str, GameRecord]]:
    """Each game with its player. Rows are deleted as they are read, so that SQLite can use their room again."""
    key = (games.c.player, games.c.game, games.c.deal)
    query = select(games).order_by(*key).limit(ROWS_AT_ONCE)
    last = ("", "", "")
    while rows := connection.execute(query.where(tuple_(*key) > last)).all():
        previous = last
        last = (rows[-1].player, rows[-1].game, rows[-1].deal)
        connection.execute(delete(games).where(tuple_(*key) > previous, tuple_(*key) <= last))
        for player, *fields in rows:
            yield player, GameRecord(*fields)


def _insert(connection: Connection, played_deals: Table, attempts: Table, batch: list[tuple[str, PlayedDeal]]) -> None:
    """An insert passes over any field that a later format adds to these records."""
    deal_rows = []
    attempt_rows = []
    for player, played in batch:
        key = {"player": player, "game": played.key.game, "deal": played.key.deal}
        deal_rows.append(key | played.facts._asdict())
        attempt_rows += [key | attempt._asdict() for attempt in played.attempts]
    connection.execute(insert(played_deals), deal_rows)
    connection.execute(insert(attempts), attempt_rows)


def _create_small_tables() -> None:
    op.add_column("join_codes", Column("used_by", Text))
    installation = op.create_table("installation", Column("id", Text, primary_key=True))
    op.bulk_insert(installation, [{"id": secrets.token_hex(4)}])
    op.create_table(
        "recovery_keys",
        Column("key_hash", Text, primary_key=True),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        Column("made_at", BigInteger, nullable=False),
        Index("ix_recovery_keys_player", "player"),
    )
    op.create_table(
        "merges",
        Column("source", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("target", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        Column("decided", Integer, nullable=False),
        Column("from_file", Integer, nullable=False),
        Index("ix_merges_target", "target"),
    )


def _create_record_tables() -> tuple[Table, Table]:
    played_deals = op.create_table(
        "played_deals",
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("deal", Text, primary_key=True),
        Column("helped", Integer, nullable=False),
        Column("reviewed", Integer, nullable=False),
        Column("starred", Integer, nullable=False),
        Column("unwinnable", Integer, nullable=False),
        Column("checked_by", Integer, nullable=False),
        Column("daily", Text),
        Index("ix_played_deals_daily", "player", "daily"),
        Index("ix_played_deals_unwinnable", "player", "unwinnable"),
    )
    attempts = op.create_table(
        "attempts",
        Column("player", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("deal", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("role", Text),
        Column("revision", Integer, nullable=False),
        Column("origin", Text, nullable=False),
        Column("result", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("helped", Integer, nullable=False),
        Column("counted", Integer, nullable=False),
        Column("imported", Integer, nullable=False),
        Column("carried", Integer, nullable=False),
        Column("cursor", Integer, nullable=False),
        Column("restarted_from", Integer, nullable=False),
        Column("move_count", Integer, nullable=False),
        Column("clock", BigInteger, nullable=False),
        Column("started_at", BigInteger, nullable=False),
        Column("played_at", BigInteger, nullable=False),
        Column("best_clock", BigInteger),
        Column("best_moves", Integer),
        Column("lineage", Text, nullable=False),
        Column("notes", Text, nullable=False),
        Column("seen", Text),
        Column("position", Text, nullable=False),
        Column("times", Text, nullable=False),
        Column("steps", Text, nullable=False),
        ForeignKeyConstraint(
            ["player", "game", "deal"],
            ["played_deals.player", "played_deals.game", "played_deals.deal"],
            ondelete="CASCADE",
            onupdate="CASCADE",
        ),
        Index("ix_attempts_role", "player", "game", "deal", "role", unique=True),
        Index("ix_attempts_recent", "player", "played_at"),
        Index("ix_attempts_result", "player", "result", "game", "deal"),
        Index(
            "ix_attempts_tally", "player", "game", "started_at", "result", "counted", "deal", "best_clock", "best_moves"
        ),
    )
    return played_deals, attempts

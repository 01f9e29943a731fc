"""The tables as the newest migration leaves them. Times are milliseconds since 1970, UTC."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("preferences", Text, nullable=False, server_default="{}"),
)

browsers = Table(
    "browsers",
    metadata,
    Column("cookie_hash", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
)

games = Table(
    "games",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, primary_key=True),
    # Text, since deal numbers outgrow 64 bits.
    Column("deal", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("cursor", Integer, nullable=False),
    Column("restarted_from", Integer, nullable=False),
    Column("clock", BigInteger, nullable=False),
    Column("clock_before_restart", BigInteger, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    Column("position", Text, nullable=False),
    Column("steps", Text, nullable=False),
    Column("helped", Integer, nullable=False, server_default="0"),
    Column("notes", Text, nullable=False, server_default=""),
    Index("ix_games_recent", "player", "played_at"),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("game", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("deal", Text, nullable=False),
)

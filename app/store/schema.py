"""The tables as the newest migration leaves them. Times are milliseconds since 1970, UTC."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    # When they last stored anything but a move.
    Column("active_at", BigInteger, nullable=False),
    Column("preferences", Text, nullable=False),
)

browsers = Table(
    "browsers",
    metadata,
    Column("cookie_hash", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Index("ix_browsers_player", "player"),
)

join_codes = Table(
    "join_codes",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("code_hash", Text, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Index("ix_join_codes_hash", "code_hash", unique=True),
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
    Column("helped", Integer, nullable=False),
    Column("result", Text, nullable=False),
    Column("best_clock", BigInteger),
    Column("best_moves", Integer),
    Column("checked_by", Integer, nullable=False),
    Column("daily", Text),
    Column("notes", Text, nullable=False),
    Column("position", Text, nullable=False),
    Column("steps", Text, nullable=False),
    Index("ix_games_recent", "player", "played_at"),
    Index("ix_games_results", "player", "game", "started_at", "result", "best_clock", "best_moves"),
    Index("ix_games_unchecked", "player", "result", "checked_by"),
    Index("ix_games_daily", "player", "daily"),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("game", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("deal", Text, nullable=False),
)

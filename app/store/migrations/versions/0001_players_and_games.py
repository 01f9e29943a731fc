"""Players, their browsers and their games."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("created_at", BigInteger, nullable=False),
    )
    op.create_table(
        "browsers",
        Column("cookie_hash", Text, primary_key=True),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    )
    op.create_table(
        "games",
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("game", Text, primary_key=True),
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
    )
    op.create_index("ix_games_recent", "games", ["player", "played_at"])

"""What the coach remembers about a game, and each day's deal."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", Column("helped", Integer, nullable=False, server_default="0"))
    op.add_column("games", Column("notes", Text, nullable=False, server_default=""))
    op.create_table(
        "daily_deals",
        Column("game", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("deal", Text, nullable=False),
    )

"""The cards that a player has named in a setup, which puzzles they have solved, and each day's puzzle."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("attempts", Column("named", Text, nullable=False, server_default=""))
    op.add_column("played_deals", Column("solved", Integer, nullable=False, server_default="0"))
    op.create_table(
        "daily_puzzles",
        Column("game", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("deal", Text, nullable=False),
    )

"""Each player's preferences, as JSON."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", Column("preferences", Text, nullable=False, server_default="{}"))

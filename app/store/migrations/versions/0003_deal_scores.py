"""The grader's scores, from which deals get their grades."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "deal_scores",
        Column("slot", Integer, primary_key=True, autoincrement=False),
        Column("digest", Text, nullable=False),
        Column("score", Double, nullable=False),
    )

"""Circles, par, the day on which a daily deal was won, and indexes of everyone's results by deal."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Text, text

revision = "0004"
down_revision = "0003"

# A win whose moves are not known was overwritten by a later game, so its start is nearer to the truth than its end.
WON_AT = "min(CASE WHEN steps = '' THEN started_at ELSE played_at END) / 1000"
FROM_ITS_WINS = (
    "FROM attempts WHERE attempts.player = played_deals.player AND attempts.game = played_deals.game"
    " AND attempts.deal = played_deals.deal AND result IN ('W', 'w', 'F', 'f')"
)
DAY_IN_UTC = {
    "sqlite": f"date({WON_AT}, 'unixepoch')",
    "postgresql": f"to_char(to_timestamp({WON_AT}) AT TIME ZONE 'UTC', 'YYYY-MM-DD')",
}


def upgrade() -> None:
    _add_days_won()
    _create_partial_index(
        "ix_attempts_ended",
        "attempts",
        ["game", "deal", "player", "result", "imported", "origin", "started_at", "move_count", "clock"],
        "result NOT IN ('', 'O')",
    )
    _create_partial_index("ix_attempts_open", "attempts", ["game", "deal", "player", "result"], "result = 'O'")
    op.create_table(
        "deal_pars",
        Column("slot", Integer, primary_key=True, autoincrement=False),
        Column("digest", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("moves", Integer, nullable=False),
        Column("line", Text, nullable=False),
    )
    _create_circle_tables()


def _add_days_won() -> None:
    """Until now a day was a date in UTC, so that is the date that the earlier wins get."""
    op.add_column("played_deals", Column("won_on", Text))
    op.add_column("played_deals", Column("own_win_began", BigInteger))
    op.execute(
        f"UPDATE played_deals SET won_on = (SELECT {DAY_IN_UTC[op.get_bind().dialect.name]} {FROM_ITS_WINS}),"
        f" own_win_began = (SELECT max(started_at) {FROM_ITS_WINS} AND imported = 0) WHERE daily IS NOT NULL"
    )
    _create_partial_index("ix_played_deals_won_on", "played_deals", ["player", "won_on", "daily"], "won_on IS NOT NULL")
    _create_partial_index(
        "ix_played_deals_own_win",
        "played_deals",
        ["player", "daily", "game", "own_win_began"],
        "own_win_began IS NOT NULL",
    )


def _create_partial_index(name: str, table: str, columns: list[str], condition: str) -> None:
    op.create_index(name, table, columns, sqlite_where=text(condition), postgresql_where=text(condition))


def _create_circle_tables() -> None:
    op.create_table(
        "circles",
        Column("id", Text, primary_key=True),
        Column("invitation", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("games", Text, nullable=False),
        Column("made_at", BigInteger, nullable=False),
    )
    op.create_table(
        "circle_members",
        Column("id", Text, primary_key=True),
        Column("circle", Text, ForeignKey("circles.id", ondelete="CASCADE"), nullable=False),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        Column("nickname", Text, nullable=False),
        Column("joined_at", BigInteger, nullable=False),
        Column("shown_from", BigInteger, nullable=False),
        Index("ix_circle_members_circle", "circle", "player", unique=True),
        Index("ix_circle_members_shown", "circle", "joined_at", "player", "id", "nickname", "shown_from"),
        Index("ix_circle_members_player", "player"),
    )
    op.create_table(
        "circle_deals",
        Column("circle", Text, ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
        Column("game", Text, primary_key=True),
        Column("deal", Text, primary_key=True),
        Column("member", Text, ForeignKey("circle_members.id", ondelete="CASCADE"), nullable=False),
        Column("day", Text, nullable=False),
        Column("proposed_at", BigInteger, nullable=False),
        Index("ix_circle_deals_member", "member"),
    )

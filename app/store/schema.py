"""The tables as the newest migration leaves them. Times are milliseconds since 1970, UTC."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TextClause,
    text,
)

metadata = MetaData()

# The conditions of the partial indexes. A database uses such an index only for a query that repeats its condition.
IS_WON_DAILY_DEAL = text("won_on IS NOT NULL")
HAS_OWN_WIN = text("own_win_began IS NOT NULL")
HAS_ENDED = text("result NOT IN ('', 'O')")
IS_OPEN = text("result = 'O'")


def _partial_index(name: str, condition: TextClause, *columns: str) -> Index:
    return Index(name, *columns, sqlite_where=condition, postgresql_where=condition)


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
    # The browser that used the code. It may send it again, as a double click does.
    Column("used_by", Text),
    Index("ix_join_codes_hash", "code_hash", unique=True),
)

recovery_keys = Table(
    "recovery_keys",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("made_at", BigInteger, nullable=False),
    Index("ix_recovery_keys_player", "player"),
)

# `merging.py` explains these rows.
merges = Table(
    "merges",
    metadata,
    Column("source", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("target", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("decided", Integer, nullable=False),
    Column("from_file", Integer, nullable=False),
    Index("ix_merges_target", "target"),
)

# `records.py` explains the columns of the next two tables.
played_deals = Table(
    "played_deals",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, primary_key=True),
    # Text, since deal numbers outgrow 64 bits and a setup's code is no number.
    Column("deal", Text, primary_key=True),
    Column("helped", Integer, nullable=False),
    Column("reviewed", Integer, nullable=False),
    Column("starred", Integer, nullable=False),
    Column("unwinnable", Integer, nullable=False),
    Column("checked_by", Integer, nullable=False),
    Column("daily", Text),
    Column("won_on", Text),
    Column("own_win_began", BigInteger),
    Column("solved", Integer, nullable=False, server_default="0"),
    Index("ix_played_deals_daily", "player", "daily"),
    _partial_index("ix_played_deals_won_on", IS_WON_DAILY_DEAL, "player", "won_on", "daily"),
    # A circle's week is read from this one, with one look for each member.
    _partial_index("ix_played_deals_own_win", HAS_OWN_WIN, "player", "daily", "game", "own_win_began"),
    Index("ix_played_deals_unwinnable", "player", "unwinnable"),
)

attempts = Table(
    "attempts",
    metadata,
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
    Column("named", Text, nullable=False, server_default=""),
    # A merge hands a deal to another player, and its attempts follow.
    ForeignKeyConstraint(
        ["player", "game", "deal"],
        ["played_deals.player", "played_deals.game", "played_deals.deal"],
        ondelete="CASCADE",
        onupdate="CASCADE",
    ),
    Index("ix_attempts_role", "player", "game", "deal", "role", unique=True),
    Index("ix_attempts_recent", "player", "played_at"),
    Index("ix_attempts_result", "player", "result", "game", "deal"),
    # Statistics read only this index.
    Index("ix_attempts_tally", "player", "game", "started_at", "result", "counted", "deal", "best_clock", "best_moves"),
    # Other players' results on a deal are read from these two. Neither has anything that an ordinary move changes.
    _partial_index("ix_attempts_open", IS_OPEN, "game", "deal", "player", "result"),
    _partial_index(
        "ix_attempts_ended",
        HAS_ENDED,
        "game",
        "deal",
        "player",
        "result",
        "imported",
        "origin",
        "started_at",
        "move_count",
        "clock",
    ),
)


def _one_start_a_day(name: str) -> Table:
    key = (Column("game", Text, primary_key=True), Column("day", Text, primary_key=True))
    return Table(name, metadata, *key, Column("deal", Text, nullable=False))


daily_deals = _one_start_a_day("daily_deals")
daily_puzzles = _one_start_a_day("daily_puzzles")

# `slots.py` explains the slots of the next two tables.
deal_scores = Table(
    "deal_scores",
    metadata,
    Column("slot", Integer, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),
    Column("score", Double, nullable=False),
)

deal_pars = Table(
    "deal_pars",
    metadata,
    Column("slot", Integer, primary_key=True, autoincrement=False),
    Column("digest", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("line", Text, nullable=False),
)

# `circles/records.py` explains the columns of the next three tables.
circles = Table(
    "circles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("invitation", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("games", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
)

circle_members = Table(
    "circle_members",
    metadata,
    Column("id", Text, primary_key=True),
    Column("circle", Text, ForeignKey("circles.id", ondelete="CASCADE"), nullable=False),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("nickname", Text, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    Column("shown_from", BigInteger, nullable=False),
    Index("ix_circle_members_circle", "circle", "player", unique=True),
    # A circle's page goes through its members three times, and reads only this.
    Index("ix_circle_members_shown", "circle", "joined_at", "player", "id", "nickname", "shown_from"),
    Index("ix_circle_members_player", "player"),
)

circle_deals = Table(
    "circle_deals",
    metadata,
    Column("circle", Text, ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("deal", Text, primary_key=True),
    Column("member", Text, ForeignKey("circle_members.id", ondelete="CASCADE"), nullable=False),
    Column("day", Text, nullable=False),
    Column("proposed_at", BigInteger, nullable=False),
    Index("ix_circle_deals_member", "member"),
)

# Its one row gives the database a name of its own, which goes into the name of the cookie.
installation = Table("installation", metadata, Column("id", Text, primary_key=True))

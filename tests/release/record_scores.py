"""Writes the fixtures of database 0003: `uv run -m tests.release.record_scores`.

They are database 0002 with the scores of a few deals added.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from app.store.scores import ScoreKey
from tests.release import fixtures
from tests.release.record import browser, postgresql_dump, write, write_sections
from tests.support.servers import serving

DEALS = ("yukon/2", "freecell/11982", "spider/7", "klondike/12345678901234567890")


def grade_deals(url):
    with serving(url, rate_limit=0) as address, browser(address, fixtures.FIRST_BROWSER) as player:
        for deal in DEALS:
            player.get(f"/play/{deal}")
            player.get(f"/grade/{deal}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kabal.db"
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(fixtures.read_text("database-0002.sql"))
        grade_deals(f"sqlite:///{path}")
        with closing(sqlite3.connect(path)) as connection:
            stored = dict(connection.execute("SELECT digest, score FROM deal_scores"))
            scores = {deal: stored[ScoreKey(*deal.split("/"), grader=1).digest] for deal in DEALS}
            write_sections("database-0003.expected.json", {"scores": scores})
            write("database-0003.sql", "\n".join(connection.iterdump()) + "\n")
        write("database-0003.postgresql.sql", postgresql_dump(f"sqlite:///{path}"))


if __name__ == "__main__":
    main()

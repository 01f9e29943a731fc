"""Writes the fixtures of database 0004: `uv run -m tests.release.record_circles`.

They are database 0003 with a circle of two, a proposed deal, a daily deal that both have won, and its par.
"""

import html
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.release import fixtures
from tests.release.record import browser, postgresql_dump, write, write_sections
from tests.support.circles import found, join, results_in
from tests.support.servers import serving
from tests.support.wins import daily_deal, solved_line, win

DAY = "2026-12-01"


def play_in_a_circle(url):
    with (
        serving(url, rate_limit=0) as address,
        browser(address, fixtures.CIRCLE_FOUNDER) as founder,
        browser(address, fixtures.CIRCLE_MEMBER) as member,
    ):
        page = found(founder, "Onsdagsklubben ♠", "Åse", games=["yukon", "freecell"])
        join(member, page, "Bruno").post(f"{page}/propose", data={"game": "castle", "deal": "7"})
        number = daily_deal(founder, "yukon", DAY)
        win(founder, "yukon", number, spent=2000)
        win(member, "yukon", number, spent=1000)
        share = founder.get(f"/share/yukon/{number}").text
        challenge = html.unescape(re.search('id="challenge".*? data-path="(.*?)"', share)[1])
        return {
            "circle": {"page": page, "day": DAY, "results": results_in(member, page, day=DAY)},
            "deal": {"number": number, "par": founder.reload().text_of("par"), "line": solved_line("yukon", number)},
            "challenge": {"link": challenge},
        }


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kabal.db"
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(fixtures.read_text("database-0003.sql"))
        write_sections("database-0004.expected.json", play_in_a_circle(f"sqlite:///{path}"))
        with closing(sqlite3.connect(path)) as connection:
            write("database-0004.sql", "\n".join(connection.iterdump()) + "\n")
        write("database-0004.postgresql.sql", postgresql_dump(f"sqlite:///{path}"))


if __name__ == "__main__":
    main()

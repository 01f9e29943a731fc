"""Writes the fixtures of database 0002 and export 2: `uv run -m tests.release.record_attempts`.

It goes on playing in the full database 0001, so that they hold attempts that were carried over as well as new ones.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.release import fixtures
from tests.release.reading import record_as_shown
from tests.release.record import browser, postgresql_dump, write, write_sections
from tests.support.player import Board, code_of, upload
from tests.support.servers import serving
from tests.support.wins import begin, solved_line, win


def play_every_kind_of_attempt(player):
    player.post("/settings", data={"whole_form": "yes", "language": "en", "hide_statistics": "on"})
    # This attempt was carried over, and is now played on.
    player.open("klondike", 4)
    player.play(["deal"], spent=1200)

    line = solved_line("freecell", 2)
    win(player, "freecell", 2, spent=1500)
    player.do("undo")
    player.play(line[-1:], spent=900)
    player.do("restart")
    player.play(line[:4], spent=700)
    player.do("undo")
    player.post("/me/games/freecell/2/star")

    begin(player, "freecell", 3)
    player.post("/review/freecell/3")
    player.do("restart")

    player.post("/replay/yukon/2/AQADuTAF6Eg", data={"cursor": 2, "replace": player.open("yukon", 2)["revision"]})
    player.play([min(player.reload().moves)])
    player.post("/me/statistics/alaska", data={"change": "begin-afresh"})
    player.post("/me/statistics/castle", data={"change": "clear-best-time", "best": 124_500})


def fill_database(url):
    """Returns what the player was shown."""
    with (
        serving(url, rate_limit=0) as address,
        browser(address, fixtures.FIRST_BROWSER) as player,
        browser(address, fixtures.OTHER_PLAYER) as other,
    ):
        play_every_kind_of_attempt(player)
        begin(other, "spider", 7)
        upload(player, other.get("/me/export").content)
        key = Board(player.post("/me/recovery-key", follow_redirects=True)).text_of("recovery-key")
        with browser(address, "f" * 43) as phone:
            phone.post("/join", data={"code": code_of(player)})

        # This has the solver look at the lost deals, so that the export comes after that.
        shown = record_as_shown(player)
        write("export-2.json", player.get("/me/export").text)
        return shown | {"recovery": {"key": key}}


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kabal.db"
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(fixtures.read_text("database-0001-full.sql"))
        write_sections("database-0002.expected.json", fill_database(f"sqlite:///{path}"))
        with closing(sqlite3.connect(path)) as connection:
            write("database-0002.sql", "\n".join(connection.iterdump()) + "\n")
        write("database-0002.postgresql.sql", postgresql_dump(f"sqlite:///{path}"))


if __name__ == "__main__":
    main()

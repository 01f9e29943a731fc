"""What any release stored opens whole in this one. Add a fixture for each new format, and change no old one."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.servers import serving
from tests.support.wins import FIXTURES

COOKIE = "c" * 43


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("database-*.sql")), ids=lambda path: path.stem)
def test_a_stored_database_opens_whole(fixture, tmp_path, new_player):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(fixture.read_text())
    with serving(f"sqlite:///{tmp_path}/old.db") as address:
        player = new_player(address, headers={"Cookie": f"kabal={COOKIE}"})
        assert player.get("/me/export").json() == json.loads((FIXTURES / "export-1.json").read_text())
        assert player.open("yukon", 2)["hint"] == "t4-f"
        assert player.do("redo").code == 200

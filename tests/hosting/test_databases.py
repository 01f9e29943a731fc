"""The databases that hosts really have."""

import ctypes.util
import os
import re
import secrets
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

from app.store import Database, StoreError
from app.store.urls import checked_url
from tests.support.circles import found
from tests.support.pgbouncer import pgbouncer
from tests.support.player import Board, code_of, figures, games_of, upload
from tests.support.servers import kabal_process, run_kabal, serving
from tests.support.wins import FIXTURES, winning_line


def administer(postgres, *statements):
    with psycopg.connect(f"postgresql://kabal@127.0.0.1:{postgres.port}/postgres", autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def database_with(postgres, options="", role_options=""):
    """It belongs to a user who is no superuser."""
    name = f"test_{secrets.token_hex(6)}"
    administer(postgres, f"CREATE ROLE {name} LOGIN {role_options}", f"CREATE DATABASE {name} OWNER {name} {options}")
    return f"postgresql://{name}@127.0.0.1:{postgres.port}/{name}"


def play_together(address, new_player, players=16):
    def play(_):
        player = new_player(address)
        player.open("klondike", 1)
        player.play(["deal"] * 8)
        return player.reload()["move-count"]

    with ThreadPoolExecutor(players) as pool:
        assert set(pool.map(play, range(players))) == {"8"}


def use_everything(address, new_player, name="Bjørn 🂡"):
    player, phone = new_player(address), new_player(address)
    deal, line = winning_line("yukon")
    player.open("yukon", deal)
    assert player.play_at_once(line)["status"] == "won"
    assert upload(phone, (FIXTURES / "export-2.json").read_bytes()).status_code == 303
    assert phone.post("/join", data={"code": code_of(player)}).status_code == 303
    assert name in player.get(found(player, name, name)).text
    paths = ("/", "/me/games", "/daily", "/puzzles", f"/share/yukon/{deal}", "/daily/yukon", "/healthz")
    assert {player.get(path, follow_redirects=True).status_code for path in paths} == {200}
    assert figures(phone, "yukon")["won"] > 0
    assert player.post("/me/statistics/yukon", data={"change": "begin-afresh"}).status_code == 303
    assert player.post("/me/delete", data={"confirm": "yes"}).status_code == 303
    assert games_of(phone) == []


def doctor(database_url):
    result = run_kabal("doctor", database_url=database_url)
    return result.returncode, result.stdout.partition("Database\n")[2].partition("Proxy\n")[0]


def test_pgbouncer_in_transaction_mode_works_and_is_left_no_setting(postgres, new_player):
    direct = postgres.new_database()
    with pgbouncer(direct) as url, serving(url) as address, closing(Database(direct)) as other:
        play_together(address, new_player)
        use_everything(address, new_player)
        player = new_player(address)
        player.open("klondike", 1)
        player.play(["deal"])
        with other.transaction() as connection:
            connection.exec_driver_sql("LOCK attempts IN EXCLUSIVE MODE")
            assert player.do("move", move="deal").code == 503
        assert player.play(["deal"])["move-count"] == "2"
        with psycopg.connect(url) as guest:
            assert guest.execute("SHOW lock_timeout").fetchone() == ("0",)
        assert "through a pooler" in doctor(url)[1]


def test_pgbouncer_in_statement_mode_names_the_cure(postgres):
    with pgbouncer(postgres.new_database(), "statement") as url, pytest.raises(StoreError, match="pool_mode to trans"):
        Database(url)


def test_sql_ascii_works(postgres, new_player):
    with serving(database_with(postgres, "TEMPLATE template0 ENCODING 'SQL_ASCII'")) as address:
        use_everything(address, new_player)


def test_latin_1_works_and_says_which_names_it_cannot_store(postgres, new_player):
    url = database_with(postgres, "TEMPLATE template0 ENCODING 'LATIN1'")
    with serving(url) as address:
        use_everything(address, new_player, name="Bjørn")
        refused = Board(new_player(address).post("/circles", data={"name": "🂡 Spar", "nickname": "Ada"}))
    assert (refused.code, "cannot store one of those characters" in refused.html) == (422, True)
    assert "warning Its encoding is LATIN1" in doctor(url)[1]


@pytest.mark.parametrize("connections", [1, 3])
def test_requests_queue_for_the_few_connections_that_there_are(postgres, new_player, connections):
    url = database_with(postgres, role_options=f"CONNECTION LIMIT {connections}")
    assert f"limit on connections is {connections}" in doctor(url)[1]
    with kabal_process(url) as process:
        play_together(process.address, new_player)
        use_everything(process.address, new_player)


def test_the_connections_for_moves_are_given_back_when_the_pool_can_get_none(postgres, new_player):
    url = database_with(postgres, role_options="CONNECTION LIMIT 2")
    name = make_url(url).database
    with serving(url) as address:
        player = new_player(address)
        player.open("klondike", 1)
        player.play(["deal"] * 20)
        pooled = f"usename = '{name}' AND query NOT LIKE 'UPDATE attempts SET revision=$%'"
        administer(
            postgres,
            f"ALTER ROLE {name} CONNECTION LIMIT 1",
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {pooled}",
        )
        assert player.get("/healthz").status_code == 200
        assert player.play(["deal"])["move-count"] == "21"


def test_no_connection_at_all_names_the_cure(postgres):
    with pytest.raises(StoreError, match="raise the database's limit on connections"):
        Database(database_with(postgres, role_options="CONNECTION LIMIT 0"))


def test_moves_go_on_after_every_connection_was_closed_and_however_long_the_game(postgres, new_player):
    url = postgres.new_database()
    with serving(url) as address:
        player = new_player(address)
        player.open("klondike", 1)
        player.play_at_once(["deal"] * 19_000)
        player.play(["deal"] * 10)
        ours = f"datname = '{make_url(url).database}'"
        administer(postgres, f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {ours}")
        player.play(["deal"] * 10)
        assert player.reload()["move-count"] == "19020"


def test_while_writes_are_refused_the_record_shows_and_errors_keep_the_language(postgres, new_player):
    url = postgres.new_database()
    name = make_url(url).database
    with serving(url, metrics=True) as address:
        player = new_player(address)
        player.post("/settings", data={"language": "nb"})
        for deal in (1, 2):
            player.open("klondike", deal)
            player.play(["deal"])
        administer(
            postgres,
            f"ALTER DATABASE {name} SET default_transaction_read_only = on",
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'",
        )
        refused = player.do("move", move="deal")
        assert (refused.code, '<html lang="nb"' in refused.html) == (503, True)
        metrics = player.get("/metrics").text
        assert re.search(r"^kabal_database_errors_total [1-9]", metrics, re.MULTILINE)
        assert 'kabal_refusals_total{reason="database"} 1.0' in metrics
        # No verdict can be stored now, so the checks of lost deals never end.
        assert figures(player, "klondike", checked=False)["played"] == 2
    assert doctor(url)[0] == 1


def at_once(*requests):
    together = threading.Barrier(len(requests))

    def send(request):
        together.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


@pytest.mark.both_databases
def test_a_join_that_races_a_first_move_or_the_opposite_join_loses_nothing(new_player):
    def with_game(deal):
        player = new_player()
        player.open("klondike", deal)
        player.play(["deal"])
        return player

    def joining(player, owner):
        code = code_of(owner)
        return lambda: player.post("/join", data={"code": code}).status_code

    for _ in range(6):
        owner, joiner = with_game(1), with_game(2)
        joiner.open("klondike", 3)
        assert at_once(joining(joiner, owner), lambda joiner=joiner: joiner.do("move", move="deal").code) == [303, 200]
        other = with_game(4)
        assert sorted(at_once(joining(owner, other), joining(other, owner))) in ([303, 303], [303, 422])
        assert sorted(game["deal"] for game in games_of(other)) == ["1", "2", "3", "4"]


@pytest.mark.parametrize("password", ["top@Secret9", "top@Sec/ret9", "top@Sec?ret9", "top@Sec:ret9", "to@p@Sec#ret9"])
def test_a_password_with_an_at_sign_gets_a_hint_and_is_not_echoed(password):
    with pytest.raises(StoreError, match="percent-encode it as %40") as refused:
        Database(f"postgresql://kabal:{password}@127.0.0.1:1/kabal")
    assert "Sec" not in str(refused.value)


def test_an_at_sign_may_stand_in_a_user_an_option_or_a_path():
    assert checked_url("postgresql://me@example:a%40b@host/name").password == "a@b"
    assert checked_url("postgresql://me:secret@host/name?application_name=a@b").host == "host"
    assert checked_url("sqlite:////srv/a:b@c@d/kabal.db").database == "/srv/a:b@c@d/kabal.db"


@pytest.mark.parametrize("command", [["serve"], ["doctor"], ["prune", "--idle-days", "1"], ["backup", "copy.db"]])
def test_no_command_prints_a_password(command):
    result = run_kabal(*command, database_url="postgresql://kabal:Secret9@127.0.0.1:1/kabal?password=Secret9", port=0)
    assert (result.returncode, "Secret" in result.stdout + result.stderr) == (1, False)


def test_the_doctor_neither_creates_nor_upgrades_a_database(tmp_path):
    url = f"sqlite:///{tmp_path}/new/kabal.db"
    assert "the first start will create one" in doctor(url)[1]
    assert list(tmp_path.iterdir()) == []
    with closing(Database(url)) as database, database.writing() as connection:
        assert "newest format" in doctor(url)[1]
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0001'")
        assert "format 0001, which the next start will upgrade" in doctor(url)[1]
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    code, text = doctor(url)
    assert (code, "upgrade Kabal" in text) == (1, True)


def use_old_sqlite(monkeypatch, version):
    library = Path(os.environ.get("OLD_SQLITES", "nowhere")) / f"sqlite-{version}/lib/libsqlite3.so.0"
    if not library.exists():
        pytest.skip(f"OLD_SQLITES names no folder with sqlite-{version}")
    # Python was built against a newer one. That comes second, and gives only the functions that the old one lacks.
    ctypes.CDLL(ctypes.util.find_library("sqlite3"))
    loaded = Path("/proc/self/maps").read_text().split()
    monkeypatch.setenv("LD_PRELOAD", f"{library} {next(word for word in loaded if 'libsqlite3' in word)}")


def test_the_oldest_sqlite_upgrades_a_database_and_works(monkeypatch, tmp_path, new_player):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript((FIXTURES / "database-0001-full.sql").read_text())
    url = f"sqlite:///{tmp_path}/old.db"
    use_old_sqlite(monkeypatch, "3.28.0")
    with kabal_process(url) as process:
        play_together(process.address, new_player, players=4)
        use_everything(process.address, new_player)
    assert "SQLite 3.28.0 opens" in doctor(url)[1]
    assert run_kabal("backup", tmp_path / "copy.db", database_url=url).returncode == 0


def test_an_older_sqlite_stops_the_start_with_one_line(monkeypatch, database_url):
    use_old_sqlite(monkeypatch, "3.26.0")
    (line,) = run_kabal(database_url=database_url, port=0).stderr.splitlines()
    assert "has SQLite 3.26.0, and Kabal needs 3.28; use a Python with a newer one" in line

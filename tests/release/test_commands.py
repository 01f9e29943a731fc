"""Every command and flag of release 0.1.0. All but `serve` run in this process, which is much quicker."""

import json
import sqlite3
import sys
from contextlib import closing
from importlib.metadata import entry_points

import pytest

from app.cli import main
from app.rules import GAMES, History
from app.store import Database, PlayerStore
from tests.release.fixtures import FIRST_BROWSER, cookie_header, read_json, read_text
from tests.release.reading import exported, released_part
from tests.support.servers import free_port, kabal_process, serving

BROWSER = "0" * 64


@pytest.fixture
def kabal(monkeypatch, capsys, database_url):
    """Runs a command on the test's own database, and returns its exit code and what it printed."""

    def run(*arguments, **settings):
        for name, value in {"database_url": database_url, **settings}.items():
            monkeypatch.setenv(f"KABAL_{name.upper()}", str(value))
        monkeypatch.setattr(sys, "argv", ["kabal", *arguments])
        # Typer puts in a hook of its own, and this takes it out again after the test.
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        code = 0
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
        return code, capsys.readouterr().out

    return run


def add_idle_player(url):
    with closing(Database(url)) as database:
        PlayerStore(database).save_preferences(BROWSER, "{}", now=0)


def has_idle_player(url):
    with closing(Database(url)) as database:
        return PlayerStore(database).preferences(BROWSER) is not None


def test_the_command_is_called_kabal():
    (script,) = entry_points(group="console_scripts", name="kabal")
    assert script.load() is main


def test_with_no_arguments_it_serves_and_health_finds_it(kabal, database_url, new_player):
    port = free_port()
    with kabal_process(database_url, port=port, root_path="/kabal") as process:
        assert process.address == f"http://127.0.0.1:{port}/kabal"
        player = new_player(process.address)
        assert player.get("/play/YUKON/2").headers["location"] == "/kabal/play/yukon/2"
        assert kabal("health", host="127.0.0.1", port=port, root_path="/kabal")[0] == 0
    assert kabal("health")[0] != 0


def test_serve_takes_a_host_a_port_and_workers(database_url):
    port = free_port()
    flags = ["--host", "127.0.0.1", "--port", str(port), "--workers", "1"]
    with kabal_process(database_url, "serve", *flags, host="localhost") as process:
        assert process.address == f"http://127.0.0.1:{port}"


def test_solve_prints_a_line_of_json_for_each_deal(kabal):
    code, output = kabal("solve", "russian", "1..2", "103", "--seconds", "5", "--json")
    assert code == 0
    lines = [json.loads(line) for line in output.splitlines()]
    assert [line["game"] for line in lines] == ["russian"] * 3
    assert [line["deal"] for line in lines] == ["1", "2", "103"]
    assert [line["verdict"] for line in lines] == ["unwinnable", "unwinnable", "winnable"]
    assert all(isinstance(line["cpu_seconds"], float) for line in lines)
    assert lines[0]["moves"] == []
    assert History.start(GAMES["russian"], 103).play(*lines[2]["moves"]).position.won


def test_solve_needs_no_flags(kabal):
    code, output = kabal("solve", "yukon", "2")
    assert code == 0
    assert "can be won" in output


def test_solve_fails_on_an_unknown_game(kabal):
    assert kabal("solve", "no-such-game", "1")[0] != 0


def test_backup_copies_the_database(kabal, database_url, tmp_path):
    add_idle_player(database_url)
    assert kabal("backup", str(tmp_path / "copy.db"))[0] == 0
    assert has_idle_player(f"sqlite:///{tmp_path}/copy.db")


def test_copy_to_moves_a_released_database_to_postgresql(kabal, database_url, new_database, new_player):
    with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
        connection.executescript(read_text("database-0001-full.sql"))
    target = new_database("postgresql")
    assert kabal("copy-to", target)[0] == 0
    with serving(target) as address:
        player = new_player(address, headers=cookie_header(FIRST_BROWSER))
        assert exported(player) == released_part(read_json("export-1-full.json"))


def test_prune_counts_and_removes_only_with_yes(kabal, database_url):
    add_idle_player(database_url)
    code, output = kabal("prune", "--idle-days", "730")
    assert code == 0
    assert "1" in output
    assert has_idle_player(database_url)

    assert kabal("prune", "--idle-days", "730", "--yes")[0] == 0
    assert not has_idle_player(database_url)


def test_doctor_takes_an_address_and_exits_with_1_on_a_problem(kabal, server):
    assert kabal("doctor", server)[0] == 0
    assert kabal("doctor", port="eighty")[0] == 1

import random
import resource
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import httpx
import pytest

from app.store import Database
from tests.support.databases import dump
from tests.support.servers import kabal_process, run_kabal, serving


@contextmanager
def drawing(players):
    """Each player draws cards as fast as it can, so that `player.board` is the last board acknowledged."""
    stop = threading.Event()

    def draw(player):
        with suppress(httpx.TransportError):
            while not stop.is_set():
                player.play(["deal"])

    with ThreadPoolExecutor(len(players)) as pool:
        running = [pool.submit(draw, player) for player in players]
        try:
            yield
        finally:
            stop.set()
        for each in running:
            each.result()


@pytest.mark.parametrize("kills", [3, pytest.param(20, marks=pytest.mark.exhaustive)])
def test_kills_under_load_lose_no_acknowledged_move(database_url, new_player, kills):
    players, acknowledged, chance = [new_player() for _ in range(4)], [0] * 4, random.Random(1)
    for start in range(kills + 1):
        with kabal_process(database_url) as process:
            for player, count in zip(players, acknowledged, strict=True):
                player.base_url = process.address
                # One more than was acknowledged is a move whose answer the kill cut off.
                assert int(player.open("klondike", 1)["move-count"]) - count in (0, 1)
            if start < kills:
                with drawing(players):
                    time.sleep(chance.uniform(0.1, 0.3))
                    process.kill()
            acknowledged = [int(player.board["move-count"]) for player in players]
    assert min(acknowledged) > kills


def test_a_backup_made_under_load_restores(database_url, new_player, tmp_path):
    with kabal_process(database_url) as process:
        players = [new_player(process.address) for _ in range(3)]
        for player in players:
            player.open("klondike", 1)
            player.play(["deal"] * 5)
        with drawing(players):
            assert run_kabal("backup", tmp_path / "copy.db", database_url=database_url).returncode == 0
    with serving(f"sqlite:///{tmp_path}/copy.db") as address:
        for player in players:
            player.base_url, last = address, int(player.board["move-count"])
            assert 5 <= int(player.reload()["move-count"]) <= last
            assert player.do("undo").code == 200


def test_a_backup_that_cannot_be_made_says_why(database_url, tmp_path):
    assert "there is no database" in run_kabal("backup", tmp_path / "copy.db", database_url=database_url).stderr
    Database(database_url).close()
    assert "the database itself" in run_kabal("backup", database_url[10:], database_url=database_url).stderr
    assert "No such file" in run_kabal("backup", tmp_path / "no/copy.db", database_url=database_url).stderr


def assert_asks_to_try_again(player):
    answer = player.do("move", move="deal")
    assert (answer.code, player.get("/healthz").status_code) == (503, 503)
    assert "Try again shortly" in answer.text_of("problem")


@pytest.mark.both_databases
def test_a_locked_database_asks_to_try_again_and_then_goes_on(database_url, new_player):
    with serving(database_url) as address, closing(Database(database_url)) as other:
        player = new_player(address)
        player.open("klondike", 1)
        player.play(["deal"])
        with other.transaction() as connection:
            if not other.is_sqlite:
                connection.exec_driver_sql("LOCK players, attempts IN EXCLUSIVE MODE")
            assert_asks_to_try_again(player)
        assert (player.play(["deal"])["move-count"], player.get("/healthz").status_code) == ("2", 200)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_asks_to_try_again_and_then_goes_on(database_url, new_player):
    with kabal_process(database_url) as process:
        player = new_player(process.address)
        player.open("klondike", 1)
        player.play(["deal"])
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (4096, -1))
        assert_asks_to_try_again(player)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (-1, -1))
        assert (player.play(["deal"])["move-count"], player.get("/healthz").status_code) == ("2", 200)


def test_sigterm_stops_a_search_rather_than_waiting_for_it(database_url, new_player):
    with kabal_process(database_url, search_seconds=20, search_megabytes=4000) as process, ThreadPoolExecutor() as pool:
        player = new_player(process.address)
        asked = [pool.submit(player.post, f"/play/spider/{deal}/check", data={"revision": 0}) for deal in range(1, 9)]
        time.sleep(0.5)
        process.terminate()
        process.wait()
        assert {each.result().status_code for each in asked if not each.exception()} <= {303, 503}
        assert "unknown" not in dump(database_url)


@pytest.mark.both_databases
def test_pruning_counts_first_and_removes_only_the_idle(database_url, new_player):
    with serving(database_url) as address, closing(Database(database_url)) as database:
        idle, active = new_player(address), new_player(address)
        for player in (idle, active):
            player.open("klondike", 1)
            player.play(["deal"])
        with database.connect() as connection:
            connection.exec_driver_sql("UPDATE attempts SET played_at = 0")
            connection.exec_driver_sql("UPDATE players SET active_at = 0")
        active.play(["deal"])
        assert run_kabal("prune", "--idle-days", "400", database_url=database_url).stdout.startswith("Idle players: 1")
        assert idle.reload()["move-count"] == "1"
        run_kabal("prune", "--idle-days", "400", "--yes", database_url=database_url)
        assert (idle.reload()["move-count"], active.reload()["move-count"]) == ("0", "2")


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / "notes.db").write_text("my notes\n" * 100)
    result = run_kabal(database_url=f"sqlite:///{tmp_path}/notes.db", port=0)
    assert result.stderr.endswith("file is not a database\n")
    assert (tmp_path / "notes.db").read_text() == "my notes\n" * 100


def test_a_database_that_cannot_be_written_to_stops_the_start(database_url):
    Database(database_url).close()
    result = run_kabal(database_url=f"sqlite:///file:{database_url[10:]}?mode=ro&uri=true", port=0)
    assert (result.returncode, result.stderr.endswith("readonly database\n")) == (1, True)


def test_the_health_command_follows_the_port_and_prefix(database_url):
    with kabal_process(database_url, root_path="/cards") as process:
        port = httpx.URL(process.address).port
        assert run_kabal("health", port=port, root_path="/cards").returncode == 0
    assert "no answer" in run_kabal("health", port=port).stderr

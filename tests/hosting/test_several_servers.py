import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle

import pytest

from app.store import Database
from tests.support.circles import found, join, order_in, remove
from tests.support.databases import dump
from tests.support.player import upload
from tests.support.postgres import Postgres
from tests.support.servers import kabal_process, run_kabal, serving
from tests.support.wins import FIXTURES, begin


@pytest.fixture
def two_servers(postgres):
    url = postgres.new_database()
    with kabal_process(url) as one, kabal_process(url) as two:
        yield one.address, two.address


def test_one_game_alternates_between_two_servers_with_its_hints(two_servers, new_player):
    player, addresses = new_player(two_servers[0]), cycle(two_servers)
    player.open("russian", 16)
    while player.board["status"] == "playing":
        hint = player.do("hint")["hint"]
        player.base_url = next(addresses)
        player.play([hint])
    assert player.reload()["status"] == "won"


def test_a_circle_is_the_same_on_two_servers(two_servers, new_player):
    founder, friend = map(new_player, two_servers)
    page = found(founder)
    begin(join(friend, page, "Bruno"), "yukon", 2)
    assert order_in(founder, page, game="yukon", deal=2) == ["Bruno"]
    remove(founder, page, "Bruno")
    assert friend.get(page).status_code == 404


def test_two_servers_racing_on_one_revision_play_once(two_servers, player):
    player.open("klondike", 1)

    def draw(address, revision):
        return player.post(f"{address}/play/klondike/1/move", data={"revision": revision, "move": "deal"}).status_code

    with ThreadPoolExecutor(4) as pool:
        for revision in range(20):
            assert sorted(pool.map(draw, two_servers * 2, [revision] * 4)) == [303, 409, 409, 409]


@pytest.mark.both_databases
def test_several_servers_migrate_a_new_database_at_once(database_url):
    together = threading.Barrier(3)

    def start(_):
        together.wait()
        with kabal_process(database_url) as process:
            return process.address

    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(start, range(3)))) == 3
    with closing(Database(database_url)) as database, database.connect() as connection:
        assert len(connection.exec_driver_sql("SELECT * FROM alembic_version").all()) == 1


def test_play_goes_on_after_postgresql_restarts(new_player):
    with closing(Postgres()) as postgres, serving(postgres.new_database()) as address:
        player = new_player(address)
        player.open("yukon", 2)
        player.play(["t4-f"])
        postgres.stop()
        try:
            away = player.do("move", move="t4-f")
            assert (away.code, player.get("/healthz").status_code) == (503, 503)
            assert "Try again shortly" in away.text_of("problem")
        finally:
            postgres.start()
        assert (player.play(["t4-f"])["move-count"], player.get("/healthz").status_code) == ("2", 200)


def test_one_command_moves_sqlite_to_postgresql_and_never_over_players(database_url, postgres, new_player):
    with serving(database_url) as address:
        player = new_player(address)
        upload(player, (FIXTURES / "export-1.json").read_bytes())
        player.get("/daily/yukon")
        page = found(player)
        player.post(f"{page}/propose", data={"game": "yukon", "deal": "2"})
    target = postgres.new_database()
    assert run_kabal("copy-to", target, database_url=database_url).stdout.startswith("Copied 1 players and 4 games")
    assert dump(target) == dump(database_url)
    assert "already has players" in run_kabal("copy-to", target, database_url=database_url).stderr
    with serving(target) as player.base_url:
        assert player.open("yukon", 2)["move-count"] == "1"
        assert "Yukon, deal 2" in player.get(page).text


def test_an_unreachable_database_stops_the_start_without_showing_its_password():
    result = run_kabal(database_url="postgresql://kabal:secret@127.0.0.1:1/kabal", port=0)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "cannot open" in result.stderr
    assert "secret" not in result.stderr

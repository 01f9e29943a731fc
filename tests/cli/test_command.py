import socket

import pytest

from tests.support.servers import kabal_process, run_kabal


def test_several_workers_share_the_games(new_player, database_url):
    with kabal_process(database_url, "serve", "--workers", "2") as process:
        player = new_player(process.address, headers={"Connection": "close"})
        player.open("yukon", 2)
        player.play(["t4-f"])
        assert [player.do(action).code for action in ["undo", "redo"] * 5] == [200] * 10


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("port", "eighty", "KABAL_PORT"),
        ("port", "70000", "KABAL_PORT"),
        ("root_path", "/a b", "KABAL_ROOT_PATH: should be a path such as /kabal"),
        ("database_url", "games.db", "KABAL_DATABASE_URL should be"),
        ("database_url", "sqlite:////dev/null/games.db", "cannot make the folder /dev/null"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_one_line(database_url, setting, value, cause):
    result = run_kabal(**{"database_url": database_url, "port": 0, setting: value})
    assert result.returncode == 1
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_a_busy_port_stops_the_start_with_one_line(database_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_kabal("serve", "--port", str(port), database_url=database_url)
    assert result.stderr == f"kabal: cannot listen on 127.0.0.1:{port}: Address already in use\n"

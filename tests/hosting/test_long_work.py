"""Nothing long runs on the event loop or under the write lock, and nothing long is done twice."""

import asyncio
import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from app.play import replays
from app.play.search_pool import SearchPool
from app.rules import DEAL, GAMES, landmarks
from app.rules.replays import encode_replay
from app.store.backends import sqlite
from tests.support.player import Board, attempts_of, figures, upload
from tests.support.servers import serving

FRAGMENT = {"HX-Request": "true"}


@pytest.fixture
def replayed(monkeypatch):
    """For each step that is replayed in order to look back, whether that was on the event loop."""
    steps = []
    moves_of = landmarks.moves_of

    def counted(step):
        steps.append(threading.current_thread().name.endswith("(run)"))
        return moves_of(step)

    monkeypatch.setattr(landmarks, "moves_of", counted)
    return steps


def player_with_a_long_game(player, deal, steps):
    player.open("klondike", deal)
    player.play(["deal"])
    game = player.get("/me/export").json()
    game["version"] = 1
    game["games"][0] |= {"steps": " ".join(["deal"] * steps), "cursor": steps, "played_at": 4_000_000_000_000}
    player.cookies.clear()
    assert upload(player, json.dumps(game)).status_code == 303
    return player


def test_a_long_game_is_replayed_once_and_never_on_the_event_loop(player, replayed):
    player_with_a_long_game(player, 7654, 5000)
    assert player.reload()["move-count"] == "5000"
    assert sum(replayed) < 200 < 4900 < len(replayed)
    for request in (
        player.reload,
        lambda: player.do("move", move="t1-t1"),
        lambda: player.do("hint"),
        lambda: player.do("undo"),
        lambda: Board(player.get("/review/klondike/7654?at=2500", headers=FRAGMENT)),
    ):
        replayed.clear()
        assert request().attributes
        assert sum(replayed) < 200
        replayed.clear()
        request()
        assert len(replayed) < 200


@pytest.mark.both_databases
def test_a_first_move_leaves_any_number_of_open_deals(player):
    player.open("klondike", 1)
    player.play(["deal"])
    file = player.get("/me/export").json() | {"version": 1}
    file["games"] = [file["games"][0] | {"deal": str(deal)} for deal in range(2, 40)]
    assert upload(player, json.dumps(file)).status_code == 303
    player.open("klondike", 99)
    player.play(["deal"])
    assert [each["deal"] for each in attempts_of(player, "?result=open")] == ["99"]


def test_twenty_viewers_share_one_decoding(new_player, monkeypatch):
    decodings = []
    decode = replays.decode_replay
    monkeypatch.setattr(replays, "decode_replay", lambda *arguments: decodings.append(1) or decode(*arguments))
    link = f"/replay/klondike/8765/{encode_replay(GAMES['klondike'], 8765, [DEAL] * 2000)}"
    with ThreadPoolExecutor(20) as pool:
        shown = pool.map(lambda step: Board(new_player().get(f"{link}?at={step}"))["cursor"], range(0, 2000, 100))
    assert (list(map(int, shown)), len(decodings)) == (list(range(0, 2000, 100)), 1)


def test_the_record_waits_for_no_search(database_url, new_player, monkeypatch):
    with serving(database_url) as address:
        player = new_player(address)
        for deal in (1, 2):
            player.open("klondike", deal)
            player.play(["deal"])
        may_search = threading.Event()
        run = SearchPool.run

        async def held_up(*arguments):
            await asyncio.to_thread(may_search.wait, 60)
            return await run(*arguments)

        monkeypatch.setattr(SearchPool, "run", held_up)
        assert "a streak may still grow" in player.request("GET", "/me").text
        may_search.set()
        assert figures(player, "klondike")["played"] == 2
        assert "a streak may still grow" not in player.get("/me").text


def test_a_move_that_waits_for_another_process_holds_up_no_page(database_url, new_player):
    with serving(database_url) as address, ThreadPoolExecutor() as pool:
        player = new_player(address)
        player.open("klondike", 1)
        player.play(["deal"])
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as other:
            other.execute("BEGIN IMMEDIATE")
            move = pool.submit(player.do, "move", move="deal")
            assert {new_player(address).get("/robots.txt").status_code for _ in range(5)} == {200}
            assert not move.done()
        assert move.result()["move-count"] == "2"


def test_the_log_of_sqlite_starts_over(database_url, new_player, monkeypatch):
    monkeypatch.setattr(sqlite, "MOVES_BETWEEN_CHECKPOINTS", 20)
    log = Path(f"{database_url.removeprefix('sqlite:///')}-wal")
    with serving(database_url) as address:
        player = new_player(address)
        player.open("klondike", 1)
        before = log.stat().st_size
        player.play(["deal"] * 300)
        # A move adds at least two pages.
        assert log.stat().st_size - before < 300 * 4096

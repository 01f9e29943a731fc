import resource
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.play.deals.dealer import Dealer
from app.play.search_pool import SearchPool
from app.play.session import actions
from tests.support.databases import dump
from tests.support.player import Board, upload
from tests.support.servers import kabal_process, serving


@pytest.mark.parametrize("path", ["/", "/play/yukon/1", "/nowhere", "/healthz"])
def test_every_answer_has_the_security_headers(player, path):
    headers = player.get(path).headers
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["x-content-type-options"], headers["x-frame-options"]) == ("nosniff", "DENY")


@pytest.mark.parametrize(("trusted", "others_served"), [("127.0.0.0/8", True), ("192.0.2.1", False), ("", False)])
def test_the_rate_is_limited_by_address_and_only_a_trusted_proxy_can_name_one(
    database_url, new_player, trusted, others_served
):
    with serving(database_url, rate_limit=0.01, trusted_proxies=trusted) as address:
        player = new_player(address, headers={"X-Forwarded-For": "203.0.113.1", "X-Forwarded-Proto": "https"})
        first, second = player.get("/"), Board(player.get("/"))
        assert (first.status_code, second.code) == (200, 429)
        assert 'href="" rel="nofollow">Try again' in second.html
        assert "Too many requests" in second.text_of("problem")
        assert ("Secure" in first.headers["set-cookie"]) == others_served
        assert player.get("/", headers={"X-Forwarded-For": "203.0.113.2"}).is_success == others_served


def test_a_game_has_a_most_moves(player, monkeypatch):
    assert actions.MOST_MOVES >= 10_000
    monkeypatch.setattr(actions, "MOST_MOVES", 3)
    player.open("klondike", 1)
    player.play(["deal"] * 3)
    assert "-move limit. Undo or restart" in player.do("move", move="deal").text_of("refusal")
    assert player.do("undo").code == 200


def test_a_full_solver_queue_answers_busy(database_url, new_player):
    with (
        serving(database_url, search_threads=1, search_queue=0, search_seconds=1) as address,
        ThreadPoolExecutor() as pool,
    ):
        player = new_player(address)
        answers = list(
            pool.map(lambda deal: player.post(f"/play/spider/{deal}/check", data={"revision": 0}), range(1, 7))
        )
    assert any("The solver is busy. Try again" in answer.text and answer.status_code == 503 for answer in answers)


@pytest.mark.parametrize(
    "agent",
    [
        "Googlebot/2.1",
        "facebookexternalhit/1.1",
        "WhatsApp/2",
        "Slackbot-LinkExpanding 1.0",
        "Bluesky Cardyb/1.1",
        "GoogleOther",
    ],
)
def test_crawlers_and_previews_store_nothing_and_start_no_search(database_url, new_player, monkeypatch, agent):
    monkeypatch.setattr(Dealer, "_next_chore", lambda _: None)
    monkeypatch.setattr(SearchPool, "run", lambda *_: pytest.fail("a search was started"))
    with serving(database_url) as address:
        robot = new_player(address, headers={"User-Agent": agent}, follow_redirects=True)
        paths = "/ /play/yukon /play/yukon?kind=hard /play/yukon/1 /grade/yukon/1 /daily/yukon"
        paths += " /me /me/games /review/yukon/1 /join /settings /daily /daily/yukon/2026-02-02 /circles"
        assert {robot.get(path).status_code for path in paths.split()} == {200}
    assert dump(database_url, with_scores=True) == ""


def test_logs_hold_no_cookie_and_no_code(database_url, new_player, capfd):
    with kabal_process(database_url) as process:
        player = new_player(process.address)
        code = Board(player.post("/me/code")).text_of("code")
        player.get(f"/join?code={code}")
        player.post("/join", data={"code": code})
        process.terminate()
        logs = process.stdout.read() + capfd.readouterr().err
    assert player.cookies["kabal"] not in logs
    assert code not in logs


@pytest.mark.exhaustive
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_the_worst_bodies_and_searches_fit_under_a_memory_cap(database_url, new_player, monkeypatch):
    # The cap is on address space, of which each of glibc's arenas would take 64 MB unused.
    monkeypatch.setenv("MALLOC_ARENA_MAX", "1")
    with kabal_process(database_url, search_threads=1) as process:
        resource.prlimit(process.pid, resource.RLIMIT_DATA, (512 << 20, 512 << 20))
        player, size = new_player(process.address), 60 << 20
        for body in (b"[" * size, b"[" + b"[]," * (size // 3), b"[" + b"1," * (size // 2), b'["' + b"x" * size + b'"]'):
            assert upload(player, body).status_code in (413, 422)
        assert player.post("/play/yukon/2/move", content=(b"x" * 65536 for _ in range(200))).status_code == 413
        assert {
            player.post(f"/play/spider/{deal}/check", data={"revision": 0}).status_code for deal in (1, 500004)
        } == {303}
        player.open("yukon", 2)
        assert player.play(["t4-f"]).code == 200

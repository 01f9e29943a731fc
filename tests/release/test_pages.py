"""Every route of release 0.1.0 but the actions, with its statuses, redirects, form fields and query arguments."""

import json
import re

import psycopg
import pytest

from app.rules import GAMES, History
from tests.release.fixtures import read_json, read_text
from tests.release.reading import elements_with, exported
from tests.release.released import DEFAULT_PREFERENCES, GAME_IDS
from tests.support.player import Board, upload, visible_piles
from tests.support.servers import ONLY_YUKON, serving

REPLAY = "/replay/yukon/2/AQADuTAF6Eg"
REPLAY_MOVES = ["t4-f", "t5-t1x5", "t4-f"]


def redirect_of(response):
    return response.status_code, response.headers.get("location")


def piles_after(moves):
    history = History.start(GAMES["yukon"], 2)
    for move in moves:
        history = history.play(move)
    return visible_piles(history.position)


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/play/yukon/2", "text/html"),
        ("/share/yukon/2", "text/html"),
        (REPLAY, "text/html"),
        ("/me", "text/html"),
        ("/me/games", "text/html"),
        ("/me/delete", "text/html"),
        ("/me/export", "application/json"),
        ("/join", "text/html"),
        ("/settings", "text/html"),
        ("/healthz", "text/plain"),
        ("/robots.txt", "text/plain"),
        ("/manifest.webmanifest", "application/manifest+json"),
    ],
)
@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_page_opens(method, path, media_type, player):
    response = player.request(method, path)
    assert response.status_code == 200
    assert response.headers["content-type"].startswith(media_type)


def test_static_files_are_served_also_under_an_older_version(player):
    path = player.get("/manifest.webmanifest").json()["icons"][0]["src"]
    assert player.get(path).status_code == 200
    assert player.get("/static/older/img/icon-192.png").status_code == 200


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_has_its_rules_and_new_deals(game, player):
    assert player.get(f"/rules/{game}").status_code == 200
    status, location = redirect_of(player.get(f"/play/{game}?kind=any"))
    assert status == 302
    assert re.fullmatch(rf"/play/{game}/\d+", location)


@pytest.mark.parametrize("tail", ["", "/", "?kind=winnable", "?kind=easy", "?kind=medium", "?kind=hard"])
def test_a_new_deal_of_every_kind(tail, player):
    status, location = redirect_of(player.get(f"/play/freecell{tail}"))
    assert status == 302
    assert re.fullmatch(r"/play/freecell/\d+(\?.*)?", location)


def test_the_daily_deal_is_the_same_for_everyone(player, new_player):
    status, location = redirect_of(player.get("/daily/yukon"))
    assert status == 302
    assert re.fullmatch(r"/play/yukon/\d+", location)
    assert redirect_of(new_player().get("/daily/yukon/")) == (302, location)


@pytest.mark.parametrize("deal", ["%2312345", "12 345", "12,345", "12.345", "012345", "12345/", "12345."])
def test_a_deal_as_people_write_it_leads_to_the_plain_address(deal, player):
    assert redirect_of(player.get(f"/play/yukon/{deal}")) == (301, "/play/yukon/12345")


@pytest.mark.parametrize(
    ("path", "plain"),
    [("/play/YUKON/2", "/play/yukon/2"), ("/rules/YUKON", "/rules/yukon"), ("/rules/yukon/", "/rules/yukon")],
)
def test_a_game_as_people_write_it_leads_to_the_plain_address(path, plain, player):
    assert redirect_of(player.get(path)) == (301, plain)


@pytest.mark.parametrize(
    ("deal", "table"),
    [("#12 345", "/play/yukon/12345"), ("https://kabal.example/prefix/play/spider/7?moves=9", "/play/spider/7")],
)
def test_open_takes_a_number_or_a_link(deal, table, player):
    assert redirect_of(player.get("/open", params={"game": "yukon", "deal": deal})) == (303, table)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/play/no-such-game/1", "no-such-game"),
        ("/play/no-such-game", "no-such-game"),
        ("/daily/no-such-game", "no-such-game"),
        ("/rules/no-such-game", "no-such-game"),
        ("/play/yukon?kind=no-such-kind", "no-such-kind"),
        ("/play/yukon/12.5", "12.5"),
        (f"/play/yukon/{10**20}", str(10**20)),
        ("/open?game=yukon&deal=no-number", "no-number"),
        (REPLAY[:-1], "replay"),
    ],
)
def test_a_wrong_address_gets_a_page_that_names_the_cause(path, cause, player):
    response = player.get(path)
    assert response.status_code == 404
    assert cause in response.text


def test_a_table_resumes_for_its_owner_only(player, new_player):
    player.open("yukon", 2)
    assert exported(player)["games"] == []
    player.play(["t4-f"])
    assert player.reload().piles == piles_after(["t4-f"])
    assert new_player().open("yukon", 2).piles == piles_after([])


def test_a_challenge_link_shows_the_result_to_beat(player):
    page = player.get("/play/yukon/2?moves=4321&seconds=754").text
    assert re.search(r"4,?321 moves", page)
    assert "12:34" in page


def test_review_steps_through_ones_own_game(player):
    assert player.get("/review/yukon/2").status_code == 303
    player.open("yukon", 2)
    player.play(REPLAY_MOVES)
    assert player.get("/review/yukon/2").status_code == 200
    assert Board(player.get("/review/yukon/2?at=2")).piles == piles_after(REPLAY_MOVES[:2])


def test_share_gives_a_replay_and_a_challenge(player):
    upload(player, read_text("export-1-full.json").encode())
    page = player.get("/share/spider-1/102").text
    moves = read_json("replay-codes-1.json")["wins"]["spider-1"]["moves"].split()
    assert re.search(rf"/play/spider-1/102\?moves={len(moves)}&(amp;)?seconds=\d+", page)
    link = re.search(r"/replay/spider-1/102/[\w-]+", page)[0]
    assert player.get(link).status_code == 200


def test_at_picks_the_move_of_a_replay(player):
    assert Board(player.get(REPLAY)).piles == piles_after([])
    assert Board(player.get(f"{REPLAY}?at=2")).piles == piles_after(REPLAY_MOVES[:2])


def test_a_replay_is_taken_over_and_asks_before_it_replaces_a_game(player):
    assert redirect_of(player.post(REPLAY, data={"cursor": 2})) == (303, "/play/yukon/2")
    board = player.open("yukon", 2)
    assert board.piles == piles_after(REPLAY_MOVES[:2])

    assert player.post(REPLAY, data={"cursor": 1}).status_code == 409
    assert player.post(REPLAY, data={"cursor": 1, "replace": board["revision"]}).status_code == 303
    assert player.reload().piles == piles_after(REPLAY_MOVES[:1])


def test_past_games_and_daily_wins_can_be_paged_through(player):
    upload(player, read_text("export-1-full.json").encode())
    games = read_json("export-1-full.json")["games"]

    newest = player.get("/me/games").text
    (older,) = [link["href"] for link in elements_with("rel", newest) if link["rel"] == "next"]
    assert "?before=" in older
    both_pages = newest + player.get("/me/games?" + older.partition("?")[2]).text
    for game in games:
        if game["steps"]:
            assert f"/{game['game']}/{game['deal']}" in both_pages

    (day,) = [game["daily"] for game in games if game["daily"] and game["result"] == "won"]
    assert day in player.get("/me", params={"month": day[:7]}).text
    assert day not in player.get("/me?month=2026-01").text


def test_an_import_answers_303_413_or_422(player):
    status, location = redirect_of(upload(player, read_text("export-1.json").encode()))
    assert status == 303
    assert player.get(location).status_code == 200

    too_many_games = read_json("export-1.json") | {"games": [{}] * 100_001}
    assert upload(player, json.dumps(too_many_games).encode()).status_code == 413
    assert upload(player, b"not an export").status_code == 422


def test_a_code_joins_a_second_browser_once(player, new_player):
    player.open("yukon", 2)
    player.play(["t4-f"])
    page = player.post("/me/code")
    assert page.status_code == 200
    code = re.search(r"/join#([\w-]+)", page.text)[1]

    phone = new_player()
    assert phone.post("/join", data={"code": code}).status_code == 303
    assert phone.open("yukon", 2).piles == piles_after(["t4-f"])
    assert new_player().post("/join", data={"code": code}).status_code == 422


def test_deleting_needs_confirmation(player, new_player):
    player.open("yukon", 2)
    player.play(["t4-f"])
    # Deleting gives the browser a new cookie, so a copy of the old one is what shows that the games are gone.
    old_browser = new_player(cookies={"kabal": player.cookies["kabal"]})
    assert redirect_of(player.post("/me/delete")) == (303, "/me/delete")
    assert len(exported(old_browser)["games"]) == 1
    assert redirect_of(player.post("/me/delete", data={"confirm": "yes"})) == (303, "/me")
    assert exported(old_browser)["games"] == []


def test_the_settings_form_keeps_its_fields(player):
    assert exported(player)["settings"] == DEFAULT_PREFERENCES
    choices = {"language": "nb", "theme": "dark", "deal_kind": "easy"}
    switches = ["left_handed", "hide_counts", "always_check", "autoplay"]
    form = {"whole_form": "yes", "back": "/me", "four_colours.spider": "on", **choices, **dict.fromkeys(switches, "on")}
    assert redirect_of(player.post("/settings", data=form)) == (303, "/me")
    changed = {"four_colours": ["spider"], **choices, **dict.fromkeys(switches, True)}
    assert exported(player)["settings"] == changed

    # Without `whole_form`, only the fields that are sent change.
    assert redirect_of(player.post("/settings", data={"language": "en"})) == (303, "/")
    assert exported(player)["settings"] == changed | {"language": "en"}
    assert player.post("/settings", data={"theme": "no-such-theme"}).status_code == 422


@pytest.mark.parametrize("path", ["/settings", "/rules/yukon"])
def test_back_gives_a_link_to_return_by(path, player):
    page = player.get(path, params={"back": "/play/yukon/777"}).text
    assert "/play/yukon/777" in [link["href"] for link in elements_with("href", page)]


@pytest.mark.parametrize("path", ["/settings", "/join", "/me/code", "/me/import", "/me/delete", REPLAY])
def test_a_form_from_another_site_is_refused(path, player):
    assert player.post(path, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


def test_the_cookie_keeps_its_name_and_reach(player):
    cookie = player.get("/play/yukon/2").headers["set-cookie"].lower()
    assert cookie.startswith("kabal=")
    assert {"path=/", "httponly", "samesite=lax"} <= set(cookie.split("; "))


def test_too_many_requests_get_429(database_url, new_player):
    with serving(database_url, ONLY_YUKON, rate_limit=0.01) as address:
        player = new_player(address)
        player.open("yukon", 2)
        response = player.do("move", move="t4-f").response
    assert response.status_code == 429
    assert int(response.headers["retry-after"]) > 0


def test_a_database_that_is_away_gives_503(new_database, new_player):
    # A locked SQLite file would do as well, but only after a wait of three seconds.
    url = new_database("postgresql")
    server_url, _, name = url.rpartition("/")
    with serving(url, ONLY_YUKON) as address:
        player = new_player(address)
        player.open("yukon", 2)
        with psycopg.connect(f"{server_url}/postgres", autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
        assert player.get("/healthz").status_code == 503
        assert player.do("move", move="t4-f").code == 503


def test_the_checks_tell_callers_about_their_own_request(player, server):
    arrival = {
        "origin": server,
        "root": "",
        "address": "127.0.0.1",
        "scheme": "http",
        "has_trusted_proxy": False,
        "has_forwarded_host": False,
        "has_forwarded_proto": False,
        "forwarded_for_entries": 0,
    }
    assert player.get("/proxy-check").json().items() >= arrival.items()
    assert player.post("/proxy-check", content=b"12345").json()["bytes"] == 5
    assert player.get("/cookie-check").json()["has_cookie"] is False
    player.get("/")
    assert player.get("/cookie-check").json()["has_cookie"] is True

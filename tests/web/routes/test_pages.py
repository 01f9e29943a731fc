import re

import pytest

from app.rules import GAMES
from tests.support.player import Board


@pytest.mark.parametrize(
    "path",
    [
        "yukon/%2312345",
        "yukon/12%20345",
        "yukon/12%E2%80%AF345",
        "yukon/12,345",
        "yukon/12.345",
        "yukon/012345",
        "YUKON/12345",
        "yukon/12345/",
        "yukon/12345.",
    ],
)
def test_a_deal_as_people_write_it_redirects_to_the_plain_address(player, path):
    assert player.get(f"/play/{path}").headers["location"] == "/play/yukon/12345"


@pytest.mark.parametrize("path", ["yukon", "Yukon", "yukon/", "yukon."])
def test_a_game_alone_is_a_new_deal(player, path):
    assert re.fullmatch(r"/play/yukon/[1-9]\d{0,8}", player.get(f"/play/{path}").headers["location"])


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/play/poker/1", "There is no game called “poker”."),
        ("/play/%3Cb%3E", "There is no game called “<b>”."),
        ("/play/yukon/0", "There is no deal 0."),
        ("/play/yukon/" + "9" * 21, "There is no deal 999"),
        ("/play/yukon/12.5", "“12.5” is not a deal number."),
        ("/play/yukon/%00%ff", "is not a deal number."),
        ("/open?game=yukon&deal=%22%3E%3Cb%3E", "is not a deal number."),
        ("/docs", "There is no page at this address."),
    ],
)
def test_a_bad_address_gets_a_page_that_names_the_cause(player, path, cause):
    page = Board(player.get(path))
    assert page.code == 404
    assert cause in page.text_of("problem")
    assert "<b>" not in page.html


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" #12 345 ", "/play/yukon/12345"),
        ("https://cards.example/kabal/play/Castle/77?from=chat", "/play/castle/77"),
        ("Try this (cards.example/play/alaska/5).", "/play/alaska/5"),
        ("Try cards.example/play/alaska/5 and tell me", "/play/alaska/5"),
    ],
)
def test_the_deal_field_takes_a_number_or_a_link(player, typed, address):
    assert player.get("/open", params={"game": "yukon", "deal": typed}).headers["location"] == address


def test_the_table_names_its_game_and_deal_for_previews(player, server):
    page = player.open("beleaguered-castle", 6).html
    assert "<title>Beleaguered Castle, deal 6 · Kabal</title>" in page
    assert '<meta property="og:title" content="Beleaguered Castle, deal 6 · Kabal">' in page
    assert f'<meta property="og:url" content="{server}/play/beleaguered-castle/6">' in page
    assert player.get(re.search(r'og:image" content="(.*?)"', page)[1]).headers["content-type"] == "image/png"


def test_the_start_page_offers_every_game_and_those_in_progress(player):
    player.open("yukon", 2)
    assert "/play/yukon/2" not in player.get("/").text
    player.play(["t4-f"])
    page = player.get("/").text
    assert 'href="/play/yukon/2"' in page
    assert all(f'href="/play/{game}"' in page for game in GAMES)


def test_health_answers_get_and_head(player):
    assert (player.get("/healthz").status_code, player.head("/healthz").status_code) == (200, 200)


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, deflate", "gzip"), ("gzip, deflate, br, zstd", "br"), ("br;q=0, gzip", "gzip"), ("identity", None)],
)
def test_static_files_are_compressed_and_kept_for_good(player, accepted, encoding):
    address = re.search(r'href="(/static/[^"]+\.css)"', player.get("/").text)[1]
    answer = player.get(address, headers={"Accept-Encoding": accepted})
    assert (answer.headers.get("content-encoding"), "immutable" in answer.headers["cache-control"]) == (encoding, True)
    assert "--page" in answer.text
    assert player.get("/static/old/css/base.css").headers["cache-control"] == "no-cache"

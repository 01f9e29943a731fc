import html
import re

import pytest

from tests.support.player import Board, attempts_of


def enter(player, text, game="yukon"):
    return player.get("/open", params={"game": game, "deal": text}, follow_redirects=True)


def address_of(response):
    assert response.status_code == 200
    return response.url.raw_path.decode()


def test_a_challenge_is_kept(player):
    page = enter(player, "Beat this: “https://cards.example/play/alaska/5?moves=90&amp;seconds=61&amp;utm_source=x”.")
    assert address_of(page) == "/play/alaska/5?moves=90&seconds=61"
    assert Board(page).text_of("challenge") == "To beat: 90 moves in 1:01."


def test_a_daily_link_opens_the_days_deal(player):
    assert (
        address_of(enter(player, "<cards.example/daily/freecell>")) == player.get("/daily/freecell").headers["location"]
    )


def test_a_replay_that_a_mail_program_broke_opens_at_its_move(player, new_player):
    player.open("yukon", 2)
    after_one = player.play(["t4-f"])
    player.play(["t4-f"])
    link = html.unescape(re.search(r'data-path="(/replay/.*?)"', player.get("/share/yukon/2").text)[1])
    page = enter(new_player(), f"> See cards.example{link[:-5]} > {link[-5:]}?at=1 > Bye", game="spider")
    assert address_of(page) == f"{link}?at=1"
    assert Board(page).piles == after_one.piles


@pytest.mark.parametrize("route", ["review", "share"])
def test_an_attempt_opens_for_its_owner_and_its_deal_for_anyone_else(route, player, new_player):
    player.open("yukon", 2)
    player.play(["t4-f"])
    path = f"/{route}/yukon/2?attempt={attempts_of(player)[0]['attempt']}"
    assert address_of(enter(player, f"https://cards.example{path}")) == path
    assert address_of(enter(new_player(), f"https://cards.example{path}")) == "/play/yukon/2"


def test_a_microsoft_number_opens_only_where_the_game_has_it(player):
    assert address_of(enter(player, "ms40000", game="freecell")) == "/play/freecell/40000"
    page = Board(enter(player, "ms40000"))
    assert page.code == 404
    assert page.text_of("problem") == "This game has no Microsoft deal 40000. The highest is 31999."


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "Type a deal number, or paste a link to a deal."),
        ("?game=&deal=", "Type a deal number, or paste a link to a deal."),
        ("?game=yukon&deal=+", "Type a deal number, or paste a link to a deal."),
        ("?deal=5", "Choose a game for deal 5."),
    ],
)
def test_a_missing_argument_is_asked_for_beside_the_field(query, message, player):
    page = Board(player.get(f"/open{query}"))
    assert (page.code, page.text_of("problem")) == (404, message)
    assert 'name="deal"' in page.html

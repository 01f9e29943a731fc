"""The choice of deck, back, table and layout, and the pictures of tables on the pages."""

import re
from typing import get_args
from xml.etree import ElementTree

import pytest

from app.play.player.preferences import DEFAULTS, CardBack, Deck, Surface
from app.rules import GAMES, History, deal
from app.rules.cards import DECK
from app.web.board.layouts import MEDIA_QUERIES, Screen
from app.web.board.pictures import CARD_HEIGHT, CARD_WIDTH, picture_of
from app.web.folders import STATIC
from tests.support.player import elements_with
from tests.support.wins import winning_line

CHOICES = {"deck": "modern", "card_back": "aurora", "table": "birch", "castle_layout": "columns", "stock_place": "top"}


def pictures_in(html):
    return set(re.findall(r"/img/((?:decks|backs|tables)/[\w-]+)\.svg", html))


def faces_in(html):
    return [element["data-face"] for element in elements_with("data-face", html)]


def test_the_page_offers_every_look_and_each_has_its_file_and_its_style(player):
    page = player.get("/settings/looks").text
    styles = player.get("/static/any/css/cards.css").text + player.get("/static/any/css/surfaces.css").text
    for name, folder, kind in (("deck", "decks", Deck), ("card_back", "backs", CardBack), ("table", "tables", Surface)):
        assert tuple(each["value"] for each in elements_with("name", page) if each["name"] == name) == get_args(kind)
        for value in get_args(kind):
            assert ElementTree.fromstring(player.get(f"/static/any/img/{folder}/{value}.svg").text).tag.endswith("svg")
            assert kind is Deck or f"/{folder}/{value}.svg" in styles


def test_a_look_is_kept_with_the_player_and_only_its_files_are_named(player, new_player):
    assert pictures_in(player.open("klondike", 2).html) == {"decks/classic", "backs/selbu", "tables/green"}
    player.post("/settings", data=CHOICES)
    assert pictures_in(player.open("klondike", 2).html) == {"decks/modern", "backs/aurora", "tables/birch"}
    assert pictures_in(player.play(["deal"]).html) == {"decks/modern"}
    assert pictures_in(player.get("/review/klondike/2?at=1", headers={"HX-Request": "true"}).text) == {"decks/modern"}

    other = new_player()
    other.post("/me/import", files={"file": player.get("/me/export").content})
    assert other.get("/me/export").json()["settings"].items() >= CHOICES.items()


@pytest.mark.parametrize("name", [*CHOICES, "sound"])
def test_a_look_that_does_not_exist_is_refused(player, name):
    assert player.post("/settings", data={name: "../plaid"}).status_code == 422


@pytest.mark.parametrize("deck", get_args(Deck))
def test_a_deck_has_every_face_and_all_that_they_refer_to(player, deck):
    svg = player.get(f"/static/any/img/decks/{deck}.svg").text
    ids = [element.get("id") for element in ElementTree.fromstring(svg).iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert {card.code for card in DECK} | {*"CSHD", "rank-K", "turn-over"} <= set(ids)
    assert set(re.findall('href="#([^"]+)"', svg)) <= set(ids)
    # Safari would not draw these, and the content policy forbids styles.
    assert re.findall(r"url\(|<text|style", svg) == []


def test_the_start_page_pictures_the_latest_game_as_it_stands_and_hides_what_the_table_hides(player):
    player.open("freecell", 3)
    player.play(["t1-c1"])
    number, line = winning_line("yukon")
    player.open("yukon", number)
    player.play(line[:12])
    position = History.start(GAMES["yukon"], number).play(*line[:12]).position

    page = player.get("/").text
    assert page.index(f"/play/yukon/{number}") < page.index("/play/freecell/3") < page.index('/play/yukon"')
    faces = faces_in(page.partition('class="table-picture"')[2].partition("</svg>")[0])
    in_view = [card.code for column in range(7) for card in position.face_up(column)]
    in_view += [pile[-1].code for pile in position.foundations if pile]
    assert sorted(faces) == sorted(in_view + ["down"] * sum(position.hidden))


def test_the_rules_page_pictures_the_players_layout(player):
    def edges_on_a_desktop():
        picture = player.get("/rules/castle").text.partition('data-screen="desktop"')[2].partition("</svg>")[0]
        return {element["data-edge"] for element in elements_with("data-edge", picture)}

    assert edges_on_a_desktop() == {"left", "right"}
    player.post("/settings", data={"castle_layout": "columns"})
    assert edges_on_a_desktop() == {"top"}


def test_the_pictures_follow_the_same_screens_as_the_table():
    styles = (STATIC / "css/pictures.css").read_text()
    shown = re.findall(r'@media ([^{]+) \{\n.*\n  \[data-screen="(\w+)"\]', styles)
    assert shown == [(query, screen) for screen, query in MEDIA_QUERIES.items() if query != "all"]


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.id)
def test_a_picture_holds_all_its_cards(game):
    for screen in Screen:
        picture = picture_of(deal(game, 1), DEFAULTS, screen)
        assert len({(card.x, card.y) for card in picture.cards}) == len(picture.cards) > 0
        for card in picture.cards:
            assert picture.left <= card.x <= picture.left + picture.width - CARD_WIDTH
            assert 0 <= card.y <= picture.height - CARD_HEIGHT

import re
from html import unescape

import pytest

from app.rules import GAMES
from app.web.games import PRESENTATIONS
from app.web.text.examples import judged_examples
from app.web.text.language import load_language
from app.web.text.names import Names


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_core_agrees_with_every_example_and_its_cards_are_in_the_pack(game):
    for example, legal, _ in judged_examples(Names(load_language("en")), game):
        assert legal == bool(example.praise), example
        assert set(f"{example.source} {example.target}".split()) <= set(game.pack), example


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("language", "first"), [("en", "Goal"), ("nb", "Mål")])
def test_each_page_has_its_seven_parts(player, game, language, first):
    page = player.get(f"/rules/{game}", headers={"Accept-Language": language}).text
    headings = re.findall(r"<h2[^>]*>(.*?)</h2>", page)
    assert (len(headings), headings[0]) == (7, first)


def test_yukon_stands_beside_klondike(player):
    assert re.findall(r'scope="col"><a[^>]*>(.*?)<', player.get("/rules/yukon").text)[:2] == ["Yukon", "Klondike"]


def test_other_spellings_and_unknown_games(player):
    assert player.get("/rules/Yukon/").headers["location"] == "/rules/yukon"
    assert player.get("/rules/poker").status_code == 404


def buttons(page):
    return {label: address for address, label in re.findall(r'<a class="button[^"]*" href="(.*?)"[^>]*>(.*?)<', page)}


def link_to_relative(page, name):
    return unescape(re.search(rf'scope="col"><a href="([^"]*)">{name}<', page)[1])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_says_how_to_move_with_the_controls_that_the_table_has(player, game):
    controls = re.findall(r"<dt>(.*?)</dt>", player.get(f"/rules/{game.id}").text)
    has_send_home = 'id="home"' in player.open(game.id, 1).html
    going_home = ["Double-click", "Send home"] if has_send_home else []
    assert controls == ["Drag", "Click or tap", *going_home, "Undo", "Keyboard"]


def test_it_is_the_player_who_moves_a_card_to_its_foundation(player):
    assert "You can move a card to its foundation" in player.get("/rules/yukon").text


@pytest.mark.parametrize("game", GAMES)
def test_each_piece_of_advice_has_a_picture_with_a_text_alternative(player, game):
    sections = re.findall(r'<section class="worked">.*?</section>', player.get(f"/rules/{game}").text, re.DOTALL)
    assert len(sections) == len(PRESENTATIONS[game].guide.advice)
    for section in sections:
        assert re.search(r'role="img" aria-label="[^"]*Column 1: ', section)
        assert "data-lit" in section
        assert "%(" not in section


def test_a_text_alternative_names_the_piles_and_keeps_face_down_cards_hidden(player):
    described = "Waste: nine of hearts. Column 1: 1 face down, ten of spades. Column 2: 3 face down, nine of diamonds."
    assert f'aria-label="{described}"' in player.get("/rules/klondike").text


def test_a_variants_caption_names_its_own_cards(player):
    caption = "Move the <b>seven of clubs</b> onto the <b>eight of {}</b>"
    assert caption.format("diamonds") in player.get("/rules/yukon").text
    assert caption.format("clubs") in player.get("/rules/russian").text


def test_the_rate_for_people_is_on_beleaguered_castles_page_alone(player):
    sentence = "people won 505 of 2,126 games, or 23.75%."
    assert [game for game in GAMES if sentence in player.get(f"/rules/{game}").text] == ["beleaguered-castle"]


@pytest.mark.parametrize(("game", "answer"), [("yukon", "Yes."), ("spider", "Yes."), ("freecell", "No.")])
def test_hints_cheat_only_where_cards_are_hidden(player, game, answer):
    assert re.search(r"Do hints cheat\?</h3>\s*<p>(\S+)", player.get(f"/rules/{game}").text)[1] == answer


@pytest.mark.parametrize("back", ["/play/yukon/2", "/play/yukon/2?moves=90&time=5%3A00"])
def test_the_way_back_survives_a_visit_to_a_relative_which_can_be_played_too(player, back):
    own_page = player.get("/rules/yukon", params={"back": back}).text
    assert "Play Yukon" not in buttons(own_page)
    relatives_page = player.get(link_to_relative(own_page, "Alaska")).text
    assert unescape(buttons(relatives_page)["Back to the game"]) == back
    assert buttons(relatives_page)["Play Alaska"] == "/play/alaska"


def test_the_way_back_survives_a_loosely_written_address(player):
    answer = player.get("/rules/Yukon/", params={"back": "/play/yukon/2"})
    assert answer.headers["location"] == "/rules/yukon?back=/play/yukon/2"


def test_a_game_whose_id_begins_like_anothers_is_still_offered(player):
    assert "Play Klondike" in buttons(player.get("/rules/klondike", params={"back": "/play/klondike-3/2"}).text)


@pytest.mark.parametrize("back", ["", "//example.org", "not a path"])
def test_without_a_way_back_on_this_site_the_page_offers_a_new_game(player, back):
    page = player.get("/rules/yukon", params={"back": back}).text
    assert list(buttons(page)) == ["Play Yukon", "Two-minute lesson", "Today’s deal"]
    assert link_to_relative(page, "Alaska") == "/rules/alaska"
    assert player.get("/rules/Yukon", params={"back": back}).headers["location"] == "/rules/yukon"


def test_no_tagline_speaks_of_winnable_deals_since_every_default_deal_is_one():
    assert [shown.tagline for shown in PRESENTATIONS.values() if re.search(r"\b(deals?|won)\b", shown.tagline)] == []

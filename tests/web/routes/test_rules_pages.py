import re

import pytest

from app.rules import GAMES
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
def test_each_page_has_its_six_parts(player, game, language, first):
    page = player.get(f"/rules/{game}", headers={"Accept-Language": language}).text
    headings = re.findall(r"<h2[^>]*>(.*?)</h2>", page)
    assert (len(headings), headings[0]) == (6, first)


def test_yukon_stands_beside_klondike(player):
    assert re.findall(r'scope="col"><a[^>]*>(.*?)<', player.get("/rules/yukon").text)[:2] == ["Yukon", "Klondike"]


def test_other_spellings_and_unknown_games(player):
    assert player.get("/rules/Yukon/").headers["location"] == "/rules/yukon"
    assert player.get("/rules/poker").status_code == 404

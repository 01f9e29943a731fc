import re

import pytest

from app.rules import GAMES, Reason
from app.web.text.language import CATALOGUES, browser_language
from app.web.text.refusals import rule_for
from scripts.update_translations import messages_in_source, read_catalogue


@pytest.mark.parametrize("path", list(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_every_message_is_translated_with_the_same_blanks(path):
    catalogue, source = read_catalogue(path), messages_in_source()
    assert {message.id for message in catalogue} == {message.id for message in source}
    for message in list(catalogue)[1:]:
        pairs = zip(message.id, message.string, strict=True) if message.pluralizable else [(message.id, message.string)]
        for original, translated in pairs:
            assert translated, original
            assert not message.fuzzy, original
            assert set(re.findall(r"%\S{0,12}?\)[sd]|%", translated)) == set(
                re.findall(r"%\S{0,12}?\)[sd]|%", original)
            )


def test_every_refusal_has_words():
    known = messages_in_source()
    assert all(rule_for(game, reason) in known for game in GAMES.values() for reason in Reason)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("nb-NO,en;q=0.8", "nb"),
        ("no", "nb"),
        ("NN", "nb"),
        ("sv, nb;q=0.5, en;q=0.4", "nb"),
        ("nb;q=0.5, en", "en"),
        ("en, nb", "en"),
        ("nb;q=0", "en"),
        ("", "en"),
        ("nb;q=x,;;", "en"),
    ],
)
def test_the_browsers_language(header, language):
    assert browser_language(header) == language


def test_cards_and_refusals_are_in_norwegian(new_player):
    player = new_player(headers={"Accept-Language": "nn"})
    assert 'aria-label="Spar ess"' in player.open("yukon", 2).html
    refusal = "Ruter sju kan ikke legges på ruter åtte: det må være annenhver rød og svart."
    assert player.do("move", move="t3-t1").text_of("refusal") == refusal
    assert "Det finnes ingen kabal" in player.get("/play/poker").text


def test_the_switch_outranks_the_browser_and_returns_to_the_page(player):
    answer = player.post("/settings", data={"language": "nb", "back": "/play/yukon/2"})
    assert answer.headers["location"] == "/play/yukon/2"
    assert '<html lang="nb"' in player.open("yukon", 2).html
    assert player.play(["t4-f"]).text_of("announcement") == "Spar ess til grunnbunken."

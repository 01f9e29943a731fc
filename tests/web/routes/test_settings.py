import pytest

from app.rules import GAMES, deal, legal_moves


@pytest.mark.parametrize(
    "back", ["//elsewhere.example", "https://elsewhere.example", "/\\elsewhere", "/a\r\nX: y", "/æ"]
)
def test_saving_never_leads_off_the_site(player, back):
    assert player.post("/settings", data={"theme": "dark", "back": back}).headers["location"] == "/"


def test_a_wrong_choice_is_named_and_changes_nothing(player):
    answer = player.post("/settings", data={"theme": "pink", "language": "nb"})
    assert (answer.status_code, "“pink” is not a choice" in answer.text) == (422, True)
    assert '<html lang="en"' in player.get("/").text


def test_the_manifest_names_icons_that_exist(player):
    manifest = player.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {player.get(icon["src"]).headers["content-type"] for icon in manifest["icons"]} == {"image/png"}


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.decks == 1], ids=lambda game: game.id)
def test_a_one_deck_answer_is_at_most_3_kb(player, game):
    player.open(game.id, 7)
    answer = player.play([str(legal_moves(deal(game, 7))[0])]).response
    assert answer.num_bytes_downloaded + sum(len(name) + len(value) + 4 for name, value in answer.headers.raw) <= 3000

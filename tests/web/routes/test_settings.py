from concurrent.futures import ThreadPoolExecutor

import pytest

from app.rules import GAMES, deal, legal_moves
from tests.support.player import elements_with, notice_after


def settings_of(player, *names):
    settings = player.get("/me/export").json()["settings"]
    return [settings[name] for name in names]


@pytest.mark.both_databases
def test_two_settings_changed_at_once_are_both_kept(new_player):
    for _ in range(10):
        player = new_player()
        player.get("/")
        with ThreadPoolExecutor() as pool:
            for change in ({"theme": "dark"}, {"language": "nb"}):
                pool.submit(player.post, "/settings", data=change)
        assert settings_of(player, "theme", "language") == ["dark", "nb"]


def test_the_form_changes_only_what_was_changed_in_it(player):
    (shown,) = [
        each["value"] for each in elements_with("name", player.get("/settings").text) if each["name"] == "shown"
    ]
    as_shown = {"whole_form": "yes", "shown": shown, "language": "", "theme": "system", "deal_kind": "winnable"}
    player.post("/settings", data=as_shown | {"theme": "dark", "autoplay": "on", "four_colours.spider": "on"})
    player.post("/settings", data=as_shown | {"left_handed": "on", "four_colours.yukon": "on"})
    kept = settings_of(player, "theme", "autoplay", "left_handed", "four_colours")
    assert kept == ["dark", True, True, ["yukon", "spider"]]


def test_settings_from_the_header_lead_back_and_confirm(player):
    assert 'href="/settings?back=/me/games%3Fresult%3Dwon"' in player.get("/me/games?result=won").text
    answer = player.post("/settings", data={"whole_form": "yes", "back": "/me/games?result=won"})
    assert answer.headers["location"] == "/me/games?result=won"
    assert notice_after(player, answer) == "Settings saved."


@pytest.mark.parametrize(
    "back", ["//elsewhere.example", "https://elsewhere.example", "/\\elsewhere", "/a\r\nX: y", "/æ"]
)
def test_saving_never_leads_off_the_site(player, back):
    assert player.post("/settings", data={"theme": "dark", "back": back}).headers["location"] == "/"


def test_a_wrong_choice_is_named_and_changes_nothing(player):
    answer = player.post("/settings", data={"theme": "pink", "language": "nb"})
    assert (answer.status_code, "“pink” is not a valid choice" in answer.text) == (422, True)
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

"""The attributes that scripts read from the board and from `/me`."""

import pytest

from app.rules import GAMES, Move, deal, legal_moves
from tests.release.reading import elements_with, played_and_won
from tests.release.released import GAME_IDS
from tests.support.player import visible_piles
from tests.support.servers import serving


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_table_gives_its_piles_cards_and_moves(game, player):
    position = deal(GAMES[game], 2)
    board = player.open(game, 2)
    assert board["revision"] == "0"
    assert board["status"] == "playing"
    assert board["verdict"] is None
    assert board["hint"] is None
    assert board.piles == visible_piles(position)
    assert board.moves == set(map(str, legal_moves(position)))

    places = [element["data-pile"] for element in elements_with("data-pile", board.html) if "data-card" not in element]
    assert sorted(places) == sorted(position.game.pile_names)


@pytest.mark.parametrize("game", ["yukon", "freecell", "klondike", "spider"])
def test_a_move_is_on_the_card_that_leads_it_and_deal_on_the_stock(game, player):
    position = deal(GAMES[game], 2)
    for element in elements_with("data-moves", player.open(game, 2).html):
        for text in element["data-moves"].split():
            move = Move.parse(text)
            assert element["data-pile"] == move.source
            if text == "deal":
                assert "data-card" not in element
            else:
                assert int(element["data-index"]) == len(position[move.source]) - move.size


def test_a_game_in_which_no_move_leads_anywhere_is_stuck(player):
    board = player.open("russian", 19)
    assert board.moves
    assert board["status"] == "stuck"


def test_an_undecided_question_has_the_verdict_unknown(database_url, new_player):
    with serving(database_url, search_seconds=0.000001) as address:
        player = new_player(address)
        player.open("spider", 1)
        assert player.do("check")["verdict"] == "unknown"


def test_me_has_an_element_for_each_game(player):
    figures = {game: [0, 0] for game in GAME_IDS}
    assert played_and_won(player) == figures
    player.open("yukon", 2)
    player.play(["t4-f"])
    assert played_and_won(player) == figures | {"yukon": [1, 0]}

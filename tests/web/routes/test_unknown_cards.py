"""Kabal beside a game with real cards, for which a numbered deal stands."""

import html
import re

import pytest

from app.rules import GAMES, View, cards_seen, deal, play
from app.rules.boards import write_board
from tests.support.player import Board, elements_with, games_of, upload, visible_piles, whole_review
from tests.support.samples import sampled
from tests.support.setups import open_board
from tests.support.wins import winning_line


def sit_beside(player, game_id, number):
    real = deal(GAMES[game_id], number)
    return open_board(player, game_id, write_board(View.of(real))), real


def name_what_is_asked(player, real):
    while asked := [
        card for card in player.board.cards if card["id"] == player.board["marked"] and "data-unnamed" in card
    ]:
        assert player.do("name", card=real[asked[0]["data-pile"]][int(asked[0]["data-index"])].code).code == 200


def play_beside(player, real, moves):
    for move in moves:
        player.play([move])
        real = play(real, move)
        name_what_is_asked(player, real)
        shown = {card["data-card"] for card in player.board.cards} - {"down"}
        assert shown == {card.code for card in cards_seen([real.__class__(real.game, real.piles, real.hidden)])}
    return real


@pytest.mark.parametrize(
    "game_id",
    sampled(
        ["yukon", "klondike-3", "scorpion", "spider-1", "canfield", "pyramid", "tripeaks", "aces-up"],
        "yukon",
        "tripeaks",
    ),
)
def test_a_game_is_won_by_naming_each_card_as_it_turns_up(player, new_player, game_id):
    number, line = winning_line(game_id)
    setup, real = sit_beside(player, game_id, number)
    play_beside(player, real, line)
    assert player.board["status"] == "won"
    assert player.reload()["status"] == "won"

    friend = new_player()
    share = player.get(f"/share/{game_id}/{setup}").text
    replay = html.unescape(re.search(r'id="replay".*? data-path="(.*?)"', share)[1])
    assert "data-won" in Board(friend.get(f"{replay}?at={len(line)}")).attributes
    assert upload(friend, player.get("/me/export").content).status_code == 303
    assert games_of(friend) == games_of(player)


def test_nothing_is_shown_or_played_until_the_card_is_named(player):
    sit_beside(player, "klondike", 2)
    board = player.do("move", move="deal")
    assert (board.piles["w"], board.text_of("announcement")) == ({0: "down"}, "Draw from the stock.")
    assert board.text_of("advice-text") == "Waste: which card turned up?"
    assert [card for card in board.cards if "data-moves" in card] == []
    for action, fields in (("move", {"move": "deal"}), ("move", {"move": "w-f"}), ("home", {}), ("hint", {})):
        assert player.do(action, **fields).text_of("refusal") == "First say which card has turned up."
    faces = {
        each["data-face"]
        for each in elements_with("data-face", re.search(r'<a class="hero".*?</a>', player.get("/").text, re.DOTALL)[0])
    }
    assert faces == {"down", "7C", "KS", "9D", "7S", "QH", "5D", "4S"}


def test_a_name_must_be_a_card_that_is_left_and_can_be_put_right(player):
    sit_beside(player, "klondike", 2)
    assert player.do("name", card="6S").text_of("refusal") == "There is no card to name or to change just now."
    player.play(["deal"])
    assert (
        player.do("name", card="7c")
        .text_of("refusal")
        .startswith("The seven of clubs is on the table already: column 1.")
    )
    assert "“b&w” is not a card" in player.do("name", card="b&w").text_of("refusal")
    assert player.do("name", card="10♥").piles["w"] == {0: "TH"}
    assert player.do("unname").piles["w"] == {0: "down"}
    assert player.do("name?card=6S").piles["w"] == {0: "6S"}
    player.do("restart")
    assert player.play(["deal"]).piles["w"] == {0: "6S"}


def test_a_row_that_is_dealt_can_be_named_at_once(player):
    _, real = sit_beside(player, "spider", 1)
    player.play(["deal"])
    real = play(real, "deal")
    assert player.do("name", card=" ".join(column[-1].code for column in real.columns)).piles == visible_piles(real)


def test_no_card_that_turns_up_unnamed_is_sent_home(player):
    """The lowest unknown card stands in for the first place, and here it could follow the ace."""
    text = "Foundations: H-K C-K D-K\n: ?? AS\n: " + "?? " * 10 + "KS"
    open_board(player, "yukon", text)
    board = player.do("home")
    assert (board["step"], board["status"], board["offers"]) == ("t1-f", "playing", "undo restart")
    player.do("undo")
    assert player.do("finish").code == 422


def test_no_verdict_rests_on_cards_that_were_made_up(player):
    setup, real = sit_beside(player, "yukon", 2)
    for action in ("check", "show", "rewind"):
        board = player.do(action)
        assert (board.code, board["verdict"]) == (422, None)
    board = player.do("hint")
    assert (board["verdict"], board["odds"].isdigit()) == (None, True)
    play_beside(player, real, [board["hint"]])
    review = whole_review(player, "yukon", setup)
    assert (review.text_of("summary"), "no analysis" in review.text_of("advice")) == (None, True)

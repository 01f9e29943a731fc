"""The action `home`, and what a board tells the page of the steps round it."""

import pytest

from app.rules import GAMES, History
from app.web.board.trail import STEPS_EACH_WAY
from app.web.board.view_model import serials
from tests.support.wins import winning_line


def test_home_sends_every_card_that_can_go_as_one_undo_step(player):
    dealt = player.open("yukon", 2).piles
    board = player.do("home")
    assert (board.piles["f1"], board.piles["f4"]) == ({0: "AS", 1: "2S"}, {0: "AD"})
    assert "3 cards sent home" in board.text_of("announcement")
    assert player.do("undo").piles == dealt


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.foundation_rule.sends_many])
def test_after_home_no_card_can_go_home(player, game):
    deal, line = winning_line(game)
    player.open(game, deal)
    player.play(line[: max(index for index, move in enumerate(line[: len(line) // 2]) if move.endswith("-f"))])
    assert player.do("home").code == 200
    assert not any(move.endswith("-f") for move in player.board.moves)
    again = player.do("home")
    assert again.code == 422
    assert again.text_of("refusal") in ("No cards can be sent home right now.", "The game is already won.")


def test_only_the_safe_cards_can_be_asked_for(player):
    player.open("yukon", 2)
    assert player.do("home", only="safe").piles["f1"] == {0: "AS"}
    assert "safe to send home" in player.do("home", only="safe").text_of("refusal")


def test_spider_has_no_such_step(player):
    assert 'id="home"' not in player.open("spider", 1).html
    assert player.do("home").code == 422


def layouts_of(board):
    """For each cursor, each pile's serials."""
    entries = (entry.split("=") for entry in board["trail"].split())
    return {
        int(cursor): [
            [int(serial) for serial in part.partition(":")[2].split(",") if serial] for part in text.split("|")
        ]
        for cursor, text in entries
    }


def test_the_trail_has_the_deal_and_the_last_steps_and_an_ordinary_move_has_none(player):
    deal, line = winning_line("klondike")
    history = History.start(GAMES["klondike"], deal)
    player.open("klondike", deal)
    for move in line[:70]:
        history = history.play(move)
        assert player.do("move", move=move)["trail"] is None

    layouts = layouts_of(player.reload())
    assert list(layouts) == [0, *range(70 - STEPS_EACH_WAY, 70)]
    serial_of = serials(history.game, deal)
    for cursor, layout in layouts.items():
        assert layout == [[serial_of[card] for card in pile] for pile in history.at(cursor).position.piles]


@pytest.mark.parametrize("game", ["yukon", "klondike-3", "spider-1"])
def test_the_steps_ahead_are_told_only_until_a_face_down_card_would_be_given_away(player, game):
    deal, line = winning_line(game)
    player.open(game, deal)
    player.play(line)
    board = player.do("restart")
    hidden = {int(card["id"][1:]) for card in board.cards if card["data-card"] == "down"}
    layouts = layouts_of(board)
    steps = board["steps"].split()
    assert 0 < len(steps) == max(layouts) < len(line)
    for cursor, step in enumerate(steps, 1):
        if step != "deal":
            for before, after in zip(layouts[cursor - 1], layouts[cursor], strict=True):
                touched = after[max(0, len(before) - 1) :] if len(after) > len(before) else []
                assert hidden.isdisjoint(touched), step


def test_with_every_card_in_view_undo_after_a_restart_is_told(player):
    deal, line = winning_line("freecell")
    player.open("freecell", deal)
    player.play(line)
    assert len(line) in layouts_of(player.do("restart"))

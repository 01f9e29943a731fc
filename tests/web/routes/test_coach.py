import re
from itertools import count

import pytest

from app.rules import DEAL, GAMES, History, legal_moves, play
from app.solver import Budget, is_dead_end, simple_line, solve
from tests.support.player import Board
from tests.support.samples import SAMPLED_GAMES
from tests.support.servers import serving
from tests.support.wins import line_to_a_loss, winning_line


def follow_hints(player):
    for _ in range(600):
        if player.board["status"] == "won":
            return True
        before, hinted = player.board, player.do("hint")
        assert (hinted["verdict"], hinted.piles, hinted["revision"]) == ("winnable", before.piles, before["revision"])
        player.play([hinted["hint"]])
    return False


@pytest.mark.parametrize("game", SAMPLED_GAMES)
def test_hints_alone_win(player, game):
    player.open(game, winning_line(game)[0])
    assert follow_hints(player)


@pytest.mark.parametrize("game", ["yukon", "klondike", "freecell"])
def test_hints_alone_win_with_automatic_play_too(player, game):
    player.post("/settings", data={"whole_form": "yes", "autoplay": "on"})
    player.open(game, winning_line(game)[0])
    assert follow_hints(player)


def test_a_hint_says_what_it_is_for_and_that_it_knows_hidden_cards(player):
    player.open("yukon", 2)
    advice = player.do("hint").text_of("advice")
    assert "Ace of spades to the foundation. It frees the ace of diamonds. Hints can see face-down cards." in advice


@pytest.mark.parametrize(
    ("game", "deal", "verdict"), [("freecell", 617, "winnable"), ("freecell", 11982, "unwinnable")]
)
def test_check_gives_a_verdict_and_no_move(player, game, deal, verdict):
    assert player.open(game, deal)["verdict"] is None
    board = player.do("check")
    assert (board.code, board["verdict"], board["hint"], board["status"]) == (200, verdict, None, "playing")
    assert not re.search(r"t\d-", re.sub(r'data-(moves|click)="[^"]*"', "", board.html))


def test_without_a_proven_line_a_hint_is_called_a_guess(new_player, database_url):
    with serving(database_url, search_seconds=0.0001) as address:
        player = new_player(address)
        player.open("spider", 500004)
        board = player.do("hint")
        assert (board["verdict"], board["hint"] in board.moves) == ("unknown", True)
        assert "Just a guess" in board.text_of("advice-text")
        assert "No point in this game is known to be winnable" in player.do("rewind").text_of("refusal")


def test_advice_without_htmx_redirects_to_a_table_that_shows_it(player):
    assert player.post("/play/yukon/2/hint", data={"revision": 0}).status_code == 303
    assert player.open("yukon", 2)["hint"] == "t4-f"
    assert player.play(["t4-f"])["hint"] is None


def test_a_stale_question_is_refused(player):
    player.open("yukon", 2)
    assert player.do("hint", revision=3).code == 409


@pytest.mark.parametrize("game", ["yukon", "beleaguered-castle", "klondike-3"])
def test_rewind_finds_the_move_that_lost(player, game):
    deal, line, blunder = line_to_a_loss(game)
    player.open(game, deal)
    lost = player.play(line)
    review = player.post(f"/review/{game}/{deal}", follow_redirects=True).text
    assert re.findall(r'data-stands="(\w+)"', review) == ["winnable"] * (blunder + 1) + ["unwinnable"] * (
        len(line) - blunder
    )
    board = player.do("rewind")
    assert board["clock"] == lost["clock"]
    assert (board["move-count"], board["verdict"], board["lost-by"]) == (str(blunder), "winnable", line[blunder])
    assert f"Move {blunder + 1} lost the game" in board.text_of("advice-text")
    position = History.start(GAMES[game], deal).play(*line[:blunder]).position
    assert solve(play(position, board["hint"]), Budget(None, 1_000_000)).verdict == "winnable"
    assert [player.do("redo") for _ in line[blunder:]][-1].piles == lost.piles


def test_rewind_in_a_deal_that_was_never_winnable_blames_nobody(player):
    player.open("freecell", 11982)
    player.play(["t1-c1"])
    board = player.do("rewind")
    assert (board.code, board["move-count"], board["verdict"]) == (422, "1", "unwinnable")
    assert "was never winnable" in board.text_of("refusal")


def test_a_stock_that_only_cycles_is_a_dead_end(player):
    for number in count(1):
        history = History.start(GAMES["klondike-3"], number)
        for move in simple_line(history.position):
            history = history.play(move)
        if legal_moves(history.position) == [DEAL] and is_dead_end(history.position):
            break
    player.open("klondike-3", number)
    assert player.play(history.steps)["status"] == "stuck"
    assert "deal" in player.board.moves
    assert "none of them help" in player.board.text_of("stuck")
    assert solve(history.position).verdict == "unwinnable"


def test_automatic_play_is_one_undo_step_and_leaves_down_what_was_brought_down(player):
    player.post("/settings", data={"whole_form": "yes", "autoplay": "on"})
    opening = player.open("yukon", 14)
    assert player.play(["t3-t5"]).piles["f3"] == {0: "AC"}
    assert player.play(["fC-t5"]).piles["f3"] == {}
    assert player.play([next(move for move in sorted(player.board.moves) if "t5" not in move)]).piles["f3"] == {}
    assert [player.do("undo") for _ in range(3)][-1].piles == opening.piles


def test_a_review_steps_through_a_game_and_is_its_owners_alone(player, new_player):
    player.open("yukon", 2)
    after_one = player.play(["t4-f"])
    player.play(["t4-f"])
    assert Board(player.get("/review/yukon/2?at=1")).piles == after_one.piles
    assert player.do("seek", cursor=1).piles == after_one.piles
    assert new_player().get("/review/yukon/2").headers["location"] == "/play/yukon/2?unplayed"

import re
from itertools import count, groupby

import pytest

from app.rules import DEAL, GAMES, History, legal_moves, play
from app.solver import Budget, is_dead_end, simple_line, solve
from tests.support.player import Board, whole_review
from tests.support.samples import SAMPLED_GAMES
from tests.support.servers import serving
from tests.support.wins import line_to_a_loss, winning_line

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def follow_hints(player):
    for _ in range(600):
        if player.board["status"] == "won":
            return True
        before, hinted = player.board, player.do("hint")
        assert (hinted["verdict"], hinted.piles, hinted["revision"]) == ("winnable", before.piles, before["revision"])
        assert not re.search(r"column \d", hinted.text_of("advice"))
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


def test_asking_once_marks_the_card_and_asking_again_shows_the_move(player):
    player.open("beleaguered-castle", 587998032)
    first = player.do("hint")
    assert re.fullmatch(r"Free the two of clubs: \w+ moves\.", first.text_of("advice-words"))
    assert "2♣" in first.text_of("advice-text")
    assert [card["data-card"] for card in first.cards if card["id"] == first["marked"]] == ["2C"]
    assert (first["hint"] in first.moves, first["arrow"]) == (True, None)
    second = player.do("hint")
    assert second["arrow"] == second["hint"] == first["hint"]
    assert re.search(r"Put the \w+ of \w+ on the \w+ of \w+\. Th", second.text_of("advice-words"))

    following = player.play([second["hint"]])
    assert re.fullmatch(r"Free the two of clubs: \w+ moves left\.", following.text_of("advice-words"))
    assert (following["hint"], following["verdict"], following["marked"]) == (None, None, first["marked"])
    assert player.do("hint")["arrow"]
    other = next(move for move in sorted(player.board.moves) if move != player.board["hint"])
    assert player.play([other]).text_of("advice") is None


def test_a_hint_admits_that_it_knows_hidden_cards_and_speaks_norwegian(new_player):
    player = new_player(headers={"Accept-Language": "nb"})
    player.open("yukon", 2)
    assert player.do("hint").text_of("small-print") == "Dette hintet kjenner de skjulte kortene."
    assert "Legg spar ess på grunnbunken." in player.do("hint").text_of("advice-words")


def test_draws_fold_into_the_move_that_they_serve(player):
    player.open("klondike", 68)
    player.do("hint")
    board = player.do("hint")
    draws = 0
    while board["arrow"] == "deal":
        assert "Draw until the ace of hearts shows." in board.text_of("advice-words")
        assert "data-draws-on" in board.attributes
        board = player.play(["deal"])
        draws += 1
    assert (draws, board["arrow"], board["hint"]) == (3, "w-f", None)


def test_a_hint_marks_the_stock_and_never_a_card_in_it(player):
    player.open("klondike", 68)
    assert player.do("hint")["marked"] == "ps"


def test_in_a_lost_game_a_hint_says_so_and_offers_the_way_back(player):
    deal, line, _ = line_to_a_loss("yukon")
    player.open("yukon", deal)
    player.play(line)
    board = player.do("hint")
    assert board["verdict"] == "unwinnable"
    assert "cannot be won from here" in board.text_of("advice-text")
    assert board.text_of("ask-rewind") == "Where did I lose it?"


def test_a_fair_hint_gives_a_move_and_odds_and_no_verdict(player):
    player.open("yukon", 220814737)
    player.do("check")
    board = player.do("fair-hint")
    assert (board["verdict"], board["hint"] in board.moves) == (None, True)
    assert 70 <= int(board["odds"]) <= 100
    assert "the ways the unseen cards could lie" in board.text_of("small-print")
    assert "chance" not in board.text_of("advice")
    assert player.do("fair-hint")["arrow"] == board["hint"]
    assert player.play([board["hint"]])["odds"] is None


@pytest.mark.parametrize(
    ("game", "deal", "odds"), [("freecell", 617, "100"), ("freecell", 11982, "0"), ("spider", 1, "")]
)
def test_odds_are_certain_in_an_open_game_and_empty_where_little_is_decided(player, game, deal, odds):
    player.open(game, deal)
    board = player.do("fair-hint")
    assert (board["odds"], board["verdict"]) == (odds, None)
    assert ("cannot be won from here" in board.text_of("advice")) == (odds == "0")


def test_the_player_chooses_which_coach_the_hint_button_asks(player):
    def asks(game):
        return re.search(r'id="hint"[^>]*formaction="[^"]*/([\w-]+)"', player.open(game, 1).html)[1]

    assert asks("yukon") == "hint"
    player.post("/settings", data={"hints": "fair"})
    assert (asks("yukon"), asks("freecell")) == ("fair-hint", "hint")


def test_show_me_has_one_sentence_for_each_plan(player):
    player.open("beleaguered-castle", 587998032)
    board = player.do("show")
    sentences = []
    while board["status"] != "won":
        sentences.append(board.text_of("advice-words"))
        board = player.play([board["hint"]])
    plans = [(sentence, len(list(moves))) for sentence, moves in groupby(sentences)]
    assert len(plans) < len(sentences) / 3
    for sentence, moves in plans:
        assert re.fullmatch(rf"[^.]+: ({moves}|{NUMBERS[min(moves, 9)]}) moves?\.", sentence)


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
        assert "Just a guess" in board.text_of("small-print")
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
    review = whole_review(player, game, deal).html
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
    assert board.text_of("ask-rewind") is None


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

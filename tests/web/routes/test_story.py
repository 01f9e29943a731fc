"""What a review says of an attempt, and trying one of its moments again."""

import re
import threading

import pytest

from app.play.coach.review import reviewer
from app.rules import GAMES, deal, play
from app.solver import Budget, simple_line, solve
from tests.support.player import Board, attempts_of, elements_with, whole_review
from tests.support.samples import SAMPLED_GAMES
from tests.support.wins import RIGHT_KING, WRONG_KING_DEAL, WRONG_KING_LINE

BEFORE_WRONG_KING = len(WRONG_KING_LINE) - 1


def reviewed(player, game, number, line):
    player.open(game, number)
    player.play(map(str, line))
    return whole_review(player, game, number)


def moments_of(page):
    links = [each for each in elements_with("data-moment", page.html) if each.get("id", "").startswith("moment-")]
    return {int(link["id"].removeprefix("moment-")): link["data-moment"] for link in links}


def step_of(player, cursor, more=""):
    address = player.table.replace("/play/", "/review/")
    return Board(player.get(f"{address}?at={cursor}{more}", headers={"HX-Request": "true"}))


def words_of(board):
    return board.text_of("advice-words") or board.text_of("advice-text")


def try_again(player, cursor):
    address = player.table.replace("/play/", "/review/")
    assert player.post(f"{address}/again", data={"cursor": cursor}).headers["location"] == player.table
    return player.reload()


def test_a_mistake_is_told_from_what_could_be_seen_and_the_loss_by_its_cause(player):
    page = reviewed(player, "yukon", WRONG_KING_DEAL, WRONG_KING_LINE)
    assert page.text_of("summary") == "You could have won, but move 20 was a mistake."
    assert moments_of(page) == {19: "mistake", 20: "blocked"}
    assert (page["cursor"], page["lost-by"], page["arrow"]) == ("19", WRONG_KING_LINE[-1], None)
    played, other = map(int, re.findall(r"(\d+)%", words_of(page)))
    assert other >= played + 15
    answer = step_of(player, 19, "&better=yes")
    assert answer["arrow"] in answer.moves - {WRONG_KING_LINE[-1]}
    assert "Better: " in words_of(answer)

    cause = step_of(player, 20)
    assert "The three of spades can never be reached" in words_of(cause)
    marked = {card["data-card"] for card in cause.cards if card["id"] in cause["blocked"].split()}
    assert "3S" in marked
    assert "down" not in marked


def test_a_sound_move_that_loses_is_bad_luck(player):
    page = reviewed(player, "yukon", 2, simple_line(deal(GAMES["yukon"], 2)))
    assert page.text_of("summary") == "Move 13 lost the game, but that was bad luck."
    assert moments_of(page)[12] == "bad_luck"


def test_a_risk_that_came_off_is_pointed_out(player):
    page = reviewed(player, "yukon", 3, simple_line(deal(GAMES["yukon"], 3))[:14])
    assert (page.text_of("summary"), moments_of(page)) == ("This game can still be won.", {12: "mistake"})
    assert "You got away with it." in words_of(step_of(player, 12))


def test_nobody_is_blamed_for_a_deal_that_was_lost_from_the_start(player):
    page = reviewed(player, "russian", 1, simple_line(deal(GAMES["russian"], 1)))
    assert "no move is to blame" in page.text_of("summary")
    assert moments_of(page) == {0: "blocked"}


@pytest.mark.parametrize(("game", "number", "blunder"), [("beleaguered-castle", 4, 6), ("freecell", 3, 6)])
def test_in_an_open_game_every_loss_is_a_mistake(player, game, number, blunder):
    line = simple_line(deal(GAMES[game], number))
    assert moments_of(reviewed(player, game, number, line))[blunder] == "mistake"
    better = step_of(player, blunder, "&better=yes")["arrow"]
    try_again(player, blunder)
    assert re.match("That is a better move|No harm done", words_of(player.play([better])))


def test_a_win_shows_its_detours_and_the_solvers_line(player):
    rest = solve(play(deal(GAMES["freecell"], 1), "t1-c1"), Budget(None, 100_000)).moves
    page = reviewed(player, "freecell", 1, ["t1-c1", "c1-c2", "c2-c1", "c1-c3", "c3-c1", *rest])
    assert moments_of(page)[1] == "circle"
    assert "4 moves later, every card is back" in words_of(step_of(player, 1))
    shortest = int(re.search(r"does it in (\d+)", page.text_of("summary"))[1])
    (link,) = [each for each in elements_with("href", page.html) if each.get("id") == "short-line"]
    assert Board(player.get(link["href"]))["last"] == str(shortest)
    assert shortest < int(player.board["move-count"])
    assert words_of(step_of(player, 999)).endswith("You won!")


def test_trying_again_is_a_new_attempt_whose_move_is_judged(player):
    reviewed(player, "yukon", WRONG_KING_DEAL, WRONG_KING_LINE)
    for _ in range(2):
        board = try_again(player, BEFORE_WRONG_KING)
    assert (board["move-count"], board["lost-by"], board["verdict"]) == ("19", WRONG_KING_LINE[-1], None)

    assert "It is what you played the first time." in words_of(player.play(WRONG_KING_LINE[-1:]))
    assert words_of(player.do("undo")).startswith("Look for a better move.")
    assert words_of(player.play([RIGHT_KING])) == "That is a better move. You can still win."
    assert player.play(["t7-t2"]).text_of("advice") is None
    assert sorted(int(each["move-count"]) for each in attempts_of(player)) == [20, 21]


@pytest.mark.parametrize("question", ["hint", "fair-hint", "check"])
def test_a_move_that_is_tried_again_is_still_judged_after_other_advice(player, question):
    reviewed(player, "yukon", WRONG_KING_DEAL, WRONG_KING_LINE)
    try_again(player, BEFORE_WRONG_KING)
    assert "Look for a better move" not in words_of(player.do(question))
    assert words_of(player.play([RIGHT_KING])) == "That is a better move. You can still win."


def test_trying_again_waits_through_a_restart_and_ends_with_another_opening(player):
    reviewed(player, "yukon", WRONG_KING_DEAL, WRONG_KING_LINE)
    try_again(player, BEFORE_WRONG_KING)
    assert player.do("restart").text_of("advice") is None
    assert words_of(player.do("undo")).startswith("Look for a better move.")
    other_opening = min(player.do("restart").moves - {WRONG_KING_LINE[0]})
    player.play([other_opening])
    player.do("undo")
    assert player.play(WRONG_KING_LINE[:-1]).text_of("advice") is None


def test_trying_again_goes_on_after_asking_where_the_game_was_lost(player):
    reviewed(player, "yukon", WRONG_KING_DEAL, WRONG_KING_LINE)
    try_again(player, BEFORE_WRONG_KING)
    player.play(WRONG_KING_LINE[-1:])
    player.do("rewind")
    assert words_of(player.play([RIGHT_KING])) == "That is a better move. You can still win."


def test_the_move_after_a_circle_is_the_answer_to_it(player):
    rest = solve(play(deal(GAMES["freecell"], 1), "t1-c1"), Budget(None, 100_000)).moves
    reviewed(player, "freecell", 1, ["t1-c1", "c1-c2", "c2-c1", *rest])
    try_again(player, 1)
    assert words_of(player.play([str(rest[0])])).endswith("It gets you to the same place without the detour.")


def test_trying_again_needs_a_step_and_an_attempt(player):
    player.open("yukon", 2)
    assert player.post("/review/yukon/2/again", data={"cursor": 0}).status_code == 303
    assert player.reload().text_of("advice") is None
    player.play(["t4-f"])
    assert "must give the step" in player.post("/review/yukon/2/again", data={"cursor": "x"}).text
    assert player.post("/review/yukon/2/again", data={"cursor": 0, "attempt": "0" * 16}).status_code == 404
    assert try_again(player, 999)["move-count"] == "0"


def test_the_first_answer_and_a_hint_do_not_wait_for_the_rest_of_a_review(player, new_player, monkeypatch):
    may_end = threading.Event()

    def slow_step(stretch, cancellation):
        while not cancellation.cancelled and not may_end.wait(0.005):
            pass

    monkeypatch.setattr(reviewer, "risky_step", slow_step)
    try:
        player.open("yukon", 5)
        player.play(map(str, simple_line(deal(GAMES["yukon"], 5))))
        page = Board(player.post("/review/yukon/5", follow_redirects=True))
        for _ in range(50):
            if moments_of(page):
                break
            page = Board(player.get("/review/yukon/5"))
        assert moments_of(page)[28] == "bad_luck"
        assert "<progress" in page.html
        other = new_player()
        other.open("yukon", 9)
        assert other.do("hint")["hint"]
    finally:
        may_end.set()
    assert "<progress" not in whole_review(player, "yukon", 5).html


@pytest.mark.parametrize("game", SAMPLED_GAMES)
def test_every_game_has_a_story_in_norwegian_too(new_player, game):
    player = new_player(headers={"Accept-Language": "nb"})
    page = reviewed(player, game, 2, simple_line(deal(GAMES[game], 2))[:12])
    assert re.match("Denne|Kabalen|Du |Løseren", page.text_of("summary"))
    for cursor in moments_of(page):
        assert step_of(player, cursor).code == step_of(player, cursor, "&better=yes").code == 200

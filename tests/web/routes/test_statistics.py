import json
import re

import pytest

from app.play.wall_clock import today
from tests.support.databases import in_steps_of
from tests.support.player import (
    Board,
    attempts_of,
    best_seconds,
    elements_with,
    figures,
    notice_after,
    results_of,
    upload,
)
from tests.support.wins import begin, line_to_finish, old_games, win_at_once, winning_line

pytestmark = pytest.mark.both_databases


def test_a_deal_counts_once_and_only_when_played(player):
    number, line = winning_line("russian")
    player.open("russian", 16)
    player.do("check")
    player.open("russian", number)
    assert figures(player, "russian") == {"played": 0, "won": 0}
    player.play(line)
    player.do("undo")
    player.do("redo")
    player.do("restart")
    player.play(line)
    found = figures(player, "russian")
    assert (found["played"], found["won"], found["Won without help"], found["Fewest moves"]) == (
        1,
        1,
        "1",
        str(len(line)),
    )


def test_help_before_the_first_move_is_remembered_and_finish_on_offer_is_no_loss(player):
    number, line = line_to_finish("russian")
    player.open("russian", number)
    player.do("hint")
    player.play(line)
    found = figures(player, "russian")
    assert (found["played"], found["won"], found["Won without help"], found["Current streak"]) == (1, 1, "0", "1")


def test_an_unwinnable_deal_breaks_no_streak_but_an_abandoned_one_does(player):
    win_at_once(player, "freecell", 1)
    begin(player, "freecell", 11982)
    win_at_once(player, "freecell", 2)
    assert figures(player, "freecell")["Current streak"] == "2"
    begin(player, "freecell", 3)
    win_at_once(player, "freecell", 4)
    found = figures(player, "freecell")
    assert (found["played"], found["won"], found["Current streak"], found["Best streak"]) == (5, 3, "1", "2")


def test_the_calendar_marks_a_daily_deal_won(player, clock):
    win_at_once(player, "russian", int(player.get("/daily/russian").headers["location"].rpartition("/")[2]))
    assert re.findall(r'data-won-day="(.*?)"', player.get("/me").text) == [str(today())]
    assert "data-won-day" not in player.get("/me?month=2020-01").text


def test_the_player_is_told_before_a_move_ends_a_streak_and_every_screen_agrees(player):
    for number in (1, 2):
        assert player.open("freecell", number).text_of("at-stake") is None
        win_at_once(player, "freecell", number)
    begin(player, "freecell", 3)
    assert player.reload().text_of("at-stake") is None
    assert player.open("yukon", 2).text_of("at-stake") is None

    warning = player.open("freecell", 4).text_of("at-stake")
    assert "leaves deal 3 unfinished and may end your 2-win streak" in warning
    assert (figures(player, "freecell")["Current streak"], results_of(player)[0]) == ("2", (3, "open", 1))

    assert begin(player, "freecell", 4).text_of("at-stake") is None
    assert (figures(player, "freecell")["Current streak"], results_of(player)[1]) == ("0", (3, "lost", 1))
    assert "Lost: abandoned" in player.get("/").text


def test_the_warning_counts_every_deal_that_a_move_would_leave(player):
    begin(player, "freecell", 2)
    other_device = player.get("/me/export").content
    player.cookies.clear()
    win_at_once(player, "freecell", 1)
    begin(player, "freecell", 3)
    upload(player, other_device)
    assert "leaves 2 deals unfinished" in player.open("freecell", 4).text_of("at-stake")
    begin(player, "freecell", 4)
    assert {deal for deal, result, _ in results_of(player) if result == "lost"} == {2, 3}


def test_a_left_retry_of_a_win_is_offered_only_when_it_counts_as_a_loss(player):
    win_at_once(player, "freecell", 1)
    player.post("/me/statistics/freecell", data={"change": "begin-afresh"})
    player.do("restart")
    begin(player, "freecell", 1)
    begin(player, "freecell", 3)
    assert "Lost: abandoned" in player.get("/").text
    player.post("/me/statistics/freecell", data={"change": "count-all"})
    assert "Lost: abandoned" not in player.get("/").text


def test_help_after_a_win_is_told_apart_from_help_towards_it(player):
    number, line = line_to_finish("russian")
    player.open("russian", number)
    player.play(line)
    player.do("hint")
    player.do("finish")
    assert figures(player, "russian")["Won without help"] == "1"
    assert "Help used, but one win came without it" in player.get("/me/games").text
    begin(player, "yukon", 2)
    player.do("hint")
    assert ">Help used<" in player.get("/me/games?game=yukon").text


def test_a_deal_that_was_left_can_be_resumed_and_won(player):
    number, line = winning_line("russian")
    player.open("russian", number)
    player.play(line[:5])
    begin(player, "russian", 16)
    player.open("russian", number)
    player.play(line[5:])
    assert results_of(player) == [(number, "won", len(line)), (16, "lost", 1)]


def test_the_games_played_most_come_first_with_their_share_and_best(player):
    begin(player, "yukon", 2)
    begin(player, "freecell", 3)
    board = win_at_once(player, "freecell", 1, spent=1000)
    page = player.get("/me").text
    assert [each["data-game"] for each in elements_with("data-played", page)][:2] == ["freecell", "yukon"]
    assert "<strong>50%</strong>" in page
    seconds = str(int(board["move-count"]) - 1)
    assert [best_seconds(player, game) for game in ("freecell", "yukon", "spider")] == [seconds, "", ""]


def test_statistics_can_be_hidden_along_with_the_warning(player):
    win_at_once(player, "freecell", 1)
    begin(player, "freecell", 3)
    player.post("/settings", data={"whole_form": "yes", "hide_statistics": "on"})
    page = player.get("/me").text
    assert "Current streak" not in page
    assert 'data-game="freecell" data-played="2" data-won="1"' in page
    assert player.open("freecell", 4).text_of("at-stake") is None


def test_beginning_afresh_keeps_the_attempts_and_can_be_taken_back(player, monkeypatch):
    in_steps_of(monkeypatch, 1)
    begin(player, "yukon", 2)
    win_at_once(player, "freecell", 1)
    begin(player, "freecell", 3)
    before = attempts_of(player)

    answer = player.post("/me/statistics/freecell", data={"change": "begin-afresh"})
    assert "Statistics reset" in notice_after(player, answer)
    assert (figures(player, "freecell"), best_seconds(player, "freecell")) == ({"played": 0, "won": 0}, "")
    assert (attempts_of(player), figures(player, "yukon")["played"]) == (before, 1)

    player.do("undo")
    assert figures(player, "freecell")["played"] == 1
    player.post("/me/statistics/freecell", data={"change": "count-all"})
    assert figures(player, "freecell")["played"] == 2
    assert player.post("/me/statistics/freecell", data={"change": "everything"}).status_code == 422


def test_an_old_best_can_be_cleared_once_and_stays_cleared(player):
    old_file = json.dumps(old_games())
    upload(player, old_file)
    assert best_seconds(player, "freecell") == "133"
    assert "Clear best time (2:13)" in player.get("/me/statistics/freecell").text
    for _ in range(2):
        player.post("/me/statistics/freecell", data={"change": "clear-best-time", "best": 133_500})
    upload(player, old_file)
    assert (best_seconds(player, "freecell"), figures(player, "freecell")["won"]) == ("148", 2)


def test_a_best_that_was_played_here_cannot_be_cleared(player):
    clock = win_at_once(player, "freecell", 1, spent=1000)["clock"]
    assert Board(player.get("/me/statistics/freecell")).text_of("old-bests") is None
    player.post("/me/statistics/freecell", data={"change": "clear-best-time", "best": clock})
    assert best_seconds(player, "freecell") == str(int(clock) // 1000)

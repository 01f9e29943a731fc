import html
import re

import pytest

from app.play.wall_clock import today
from app.rules import GAMES, deal, legal_moves
from app.solver import Budget, solve
from tests.support.player import Board, figures
from tests.support.wins import line_to_finish, winning_line

pytestmark = pytest.mark.both_databases


def solved(player, game, number):
    player.open(game, number)
    player.play(map(str, solve(deal(GAMES[game], number), Budget(None, 200_000)).moves))


def begin(player, game, number):
    player.open(game, number)
    player.play([str(legal_moves(deal(GAMES[game], number))[0])])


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
    solved(player, "freecell", 1)
    begin(player, "freecell", 11982)
    solved(player, "freecell", 2)
    assert figures(player, "freecell")["Current streak"] == "2"
    begin(player, "freecell", 3)
    solved(player, "freecell", 4)
    found = figures(player, "freecell")
    assert (found["played"], found["won"], found["Current streak"], found["Best streak"]) == (5, 3, "1", "2")


def test_the_calendar_marks_a_daily_deal_won(player):
    solved(player, "russian", int(player.get("/daily/russian").headers["location"].rpartition("/")[2]))
    assert re.findall(r'data-won-day="(.*?)"', player.get("/me").text) == [str(today())]
    assert "data-won-day" not in player.get("/me?month=2020-01").text


def test_past_games_come_newest_first_in_pages(player):
    for number in range(1, 46):
        player.open("klondike", number)
        player.play(["deal"])
    pages, query = [], ""
    while query is not None:
        page = player.get(f"/me/games{query}").text
        pages.append([int(number) for number in re.findall(r'href="/review/klondike/(\d+)', page)])
        query = (found := re.search(r'href="(\?before=.*?)"', page)) and found[1]
    assert pages == [list(range(45, 25, -1)), list(range(25, 5, -1)), [5, 4, 3, 2, 1]]
    assert player.get("/me/games?before=%00'").status_code == 200


def links(player):
    page = player.get(player.table.replace("/play/", "/share/")).text
    return {name: html.unescape(path) for name, path in re.findall(r'<input id="(\w+)".*? data-path="(.*?)"', page)}


def test_a_challenge_shows_what_to_beat(player, new_player):
    number, line = winning_line("russian")
    player.open("russian", number)
    player.play(line)
    friend, link = new_player(), links(player)["challenge"]
    page = Board(friend.get(link))
    assert (page["move-count"], page.text_of("challenge")[:20]) == ("0", f"To beat: {len(line)} moves in")
    assert "cut short" in Board(friend.get(link.partition("&")[0])).text_of("caveat")


def test_a_replay_is_watched_by_anyone_and_sets_their_game_aside_only_when_they_agree(player, new_player):
    player.open("yukon", 2)
    after_one = player.play(["t4-f"])
    player.play(["t4-f"])
    friend, link = new_player(), links(player)["replay"]
    assert Board(friend.get(f"{link}?at=1")).piles == after_one.piles
    friend.open("yukon", 2)
    own = friend.play(["t5-t1x5"])
    assert "Set your own game aside?" in friend.post(link, data={"cursor": 1}).text
    assert friend.reload().piles == own.piles
    assert friend.post(link, data={"cursor": 1, "replace": own["revision"]}).status_code == 303
    assert friend.reload().piles == after_one.piles
    assert new_player().post(link, data={"cursor": 2}).headers["location"] == "/play/yukon/2"
    for broken in (link[:-1], link.replace("/2/", "/3/"), "/replay/yukon/2", "/replay/yuk"):
        assert "cut short or has been altered" in Board(friend.get(broken)).text_of("problem")

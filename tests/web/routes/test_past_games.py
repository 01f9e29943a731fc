import json
import re

import pytest

from tests.support.player import Board, attempts_of, best_seconds, results_of, upload
from tests.support.wins import begin, old_games, solved_line, win

pytestmark = pytest.mark.both_databases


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


def go_back(player, action, attempt, **fields):
    path = f"/me/games/{attempt['game']}/{attempt['deal']}/{action}"
    assert player.post(path, data={"attempt": attempt["attempt"], **fields}).status_code == 303
    return player.open(attempt["game"], attempt["deal"])


def test_a_win_keeps_its_moves_figures_review_and_links_when_it_is_played_again(player):
    won = win(player, "freecell", 1, spent=1000)
    (first,) = attempts_of(player)
    links = player.get("/share/freecell/1").text
    assert go_back(player, "again", first)["revision"] == go_back(player, "again", first)["revision"]
    assert attempts_of(player) == [first]

    player.play(solved_line("freecell", 1)[:1])
    second, kept = attempts_of(player)
    assert (second["result"], second["move-count"], kept) == ("open", "1", first)
    query = f"?attempt={first['attempt']}"
    assert Board(player.get(f"/review/freecell/1{query}&at=999")).piles == won.piles
    assert re.search(r"/replay/[\w/-]+", links)[0] in player.get(f"/share/freecell/1{query}").text


def test_taking_over_a_win_in_its_review_leaves_the_best_as_it_was(player):
    line = solved_line("freecell", 1)
    win(player, "freecell", 1, spent=6000)
    best = best_seconds(player, "freecell")
    (first,) = attempts_of(player)
    player.do("restart")
    boards = [go_back(player, "resume", first, cursor=len(line) - 1) for _ in range(2)]
    assert boards[0]["revision"] == boards[1]["revision"]
    assert player.play(line[-1:], spent=1)["status"] == "won"
    assert (best_seconds(player, "freecell"), attempts_of(player)[1]) == (best, first)


def test_resuming_an_older_attempt_makes_it_the_latest_and_an_old_tab_cannot_play_into_it(player):
    player.open("yukon", 2)
    first_board = player.play(["t4-f", "t4-f"])
    player.do("restart")
    second_board = player.play(["t5-t1x5"])
    second, first = attempts_of(player)

    resumed = go_back(player, "resume", first)
    assert resumed.piles == first_board.piles
    assert int(resumed["revision"]) > int(second_board["revision"])
    for old in (first_board, second_board):
        assert player.do("undo", revision=old["revision"]).code == 409
    assert player.do("undo")["move-count"] == "1"
    assert go_back(player, "resume", second).piles == second_board.piles


def test_help_in_one_attempt_counts_in_an_older_one_that_is_resumed(player):
    line = solved_line("freecell", 1)
    player.open("freecell", 1)
    player.play(line[:5])
    player.do("restart")
    player.play([next(move for move in sorted(player.board.moves) if move != line[0])])
    player.do("hint")
    go_back(player, "resume", attempts_of(player)[1])
    assert (player.play(line[5:])["status"], best_seconds(player, "freecell")) == ("won", "")


def test_a_restart_that_is_sent_twice_as_a_plain_form_is_done_once(player):
    begin(player, "yukon", 2)
    assert [player.post("/play/yukon/2/restart", data={"revision": 1}).status_code for _ in range(2)] == [303, 303]
    assert player.reload()["revision"] == "2"


def test_the_start_page_describes_the_table_that_it_opens(player):
    player.open("yukon", 2)
    player.play(["t4-f", "t4-f"])
    assert "2 moves" in player.get("/").text
    player.do("restart")
    assert "0 moves" in player.get("/").text


def test_the_list_is_filtered_by_game_result_and_star(player):
    win(player, "freecell", 1)
    player.do("restart")
    begin(player, "freecell", 1)
    begin(player, "freecell", 3)
    begin(player, "yukon", 2)
    for _ in range(2):
        player.post("/me/games/freecell/3/star", data={"starred": "yes"})

    def listed(query):
        return [f"{each['game']} {each['deal']} {each['result']}" for each in attempts_of(player, query)]

    assert listed("?game=freecell") == ["freecell 3 open", "freecell 1 lost", "freecell 1 won"]
    assert listed("?result=won") == ["freecell 1 won"]
    assert listed("?result=open&game=yukon") == ["yukon 2 open"]
    assert listed("?starred=yes") == ["freecell 3 open"]
    player.post("/me/games/freecell/3/star", data={"starred": "no"})
    assert listed("?starred=yes") == []
    assert "no result called “drawn”" in player.get("/me/games?result=drawn").text


def test_a_stuck_game_is_lost_but_stays_on_the_start_page_and_undo_revives_it(player):
    player.open("yukon", 3)
    (stuck,) = [game for game in old_games()["games"] if (game["game"], game["deal"]) == ("yukon", "3")]
    player.play(stuck["steps"].split())
    assert (player.board["status"], results_of(player)[0][1]) == ("stuck", "lost")
    assert 'href="/play/yukon/3"' in player.get("/").text
    while player.board["status"] == "stuck":
        player.do("undo")
    assert results_of(player)[0][1] == "open"


def test_a_win_whose_moves_were_overwritten_stays_a_win_and_says_so(player):
    upload(player, json.dumps(old_games()))
    later, unknown = attempts_of(player, "?game=klondike-3")
    assert (later["move-count"], unknown["result"], unknown["move-count"]) == ("1", "won", "145")
    assert "Moves not available" in player.get("/me/games?game=klondike-3").text
    assert "not available" in player.get(f"/review/klondike-3/108?attempt={unknown['attempt']}").text
    assert go_back(player, "again", unknown)["move-count"] == "0"
    assert attempts_of(player, "?game=klondike-3") == [later, unknown]


@pytest.mark.parametrize("attempt", ["0" * 16, "\0'"])
def test_an_attempt_that_is_not_ones_own_is_not_found(player, attempt):
    begin(player, "yukon", 2)
    assert player.post("/me/games/yukon/2/resume", data={"attempt": attempt}).status_code == 404
    assert player.get("/review/yukon/2", params={"attempt": attempt}).status_code == 404

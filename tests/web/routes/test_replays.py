import html
import re

import pytest

from tests.support.player import Board, attempts_of, figures, results_of
from tests.support.wins import begin, win, winning_line

pytestmark = pytest.mark.both_databases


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
    assert "incomplete" in Board(friend.get(link.partition("&")[0])).text_of("caveat")


def test_a_replay_is_watched_by_anyone_and_sets_their_game_aside_only_when_they_agree(player, new_player):
    player.open("yukon", 2)
    after_one = player.play(["t4-f"])
    player.play(["t4-f"])
    friend, link = new_player(), links(player)["replay"]
    assert Board(friend.get(f"{link}?at=1")).piles == after_one.piles
    friend.open("yukon", 2)
    own = friend.play(["t5-t1x5"])
    assert "Leave your own game for now?" in friend.post(link, data={"cursor": 1}).text
    assert friend.reload().piles == own.piles
    assert friend.post(link, data={"cursor": 1, "replace": own["revision"]}).status_code == 303
    assert friend.reload().piles == after_one.piles
    assert new_player().post(link, data={"cursor": 2}).headers["location"] == "/play/yukon/2"
    for broken in (link[:-1], link.replace("/2/", "/3/"), "/replay/yukon/2", "/replay/yuk"):
        assert "incomplete or has been changed" in Board(friend.get(broken)).text_of("problem")


def test_taking_over_is_no_game_until_a_move_is_made_and_changes_no_result(player, new_player):
    moves = int(win(player, "freecell", 1)["move-count"])
    friend, link = new_player(), links(player)["replay"]
    begin(friend, "freecell", 3)

    at_the_end = friend.post(link, data={"cursor": moves})
    assert (at_the_end.status_code, "nothing to take over" in at_the_end.text) == (422, True)
    assert 'id="take-over" class="tool" disabled' in friend.get(f"{link}?at={moves}").text

    assert [friend.post(link, data={"cursor": moves - 1}).status_code for _ in range(2)] == [303, 303]
    assert friend.open("freecell", 1)["revision"] == "1"
    assert (results_of(friend), figures(friend, "freecell")["played"]) == ([(3, "open", 1)], 1)

    assert friend.do("finish")["status"] == "won"
    assert results_of(friend) == [(1, "won", moves), (3, "open", 1)]
    assert figures(friend, "freecell")["Won without help"] == "0"
    assert "challenge" not in links(friend)


def test_taking_over_a_replay_keeps_ones_own_win(player, new_player):
    revision = win(player, "freecell", 1)["revision"]
    (own_win,) = attempts_of(player)
    friend = new_player()
    begin(friend, "freecell", 1)
    for _ in range(2):
        assert player.post(links(friend)["replay"], data={"cursor": 1, "replace": revision}).status_code == 303
    player.play([min(player.reload().moves)])
    assert attempts_of(player)[1:] == [own_win]

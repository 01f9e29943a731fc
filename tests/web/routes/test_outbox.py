"""Yukon deal 2 opens with 2S, AD and AS at the end of column 4, and 7S fits on column 1."""

import json

import pytest

from app.play.session.delivery import ENTRIES_AT_ONCE
from tests.support.player import Board, attempts_of, results_of
from tests.support.wins import winning_line

pytestmark = pytest.mark.both_databases
ACE, SEVEN = "t4-f", "t5-t1x5"


def outbox_of(*actions, revision=0, line=()):
    """An action is a step, "undo", "restart", or "home" with a step after it."""
    entries = []
    cursor = len(line)
    for action in actions:
        if action in ("undo", "restart"):
            cursor = cursor - 1 if action == "undo" else 0
            entries.append({"action": action, "cursor": cursor, "spent": 1000})
        else:
            cursor += 1
            kind, _, step = action.rpartition(" ")
            entries.append({"action": kind or "move", "cursor": cursor, "steps": [step], "spent": 1000})
    return {"revision": revision, "clock": 0, "line": list(line), "entries": entries}


def send(player, outbox):
    return Board(player.post(f"{player.table}/outbox", json=outbox, headers={"HX-Request": "true"}))


@pytest.mark.parametrize("stored_already", range(4))
def test_each_entry_is_stored_once_however_many_had_arrived(player, stored_already):
    player.open("yukon", 2)
    actions = [ACE, ACE, "undo", SEVEN]
    send(player, outbox_of(*actions[:stored_already]))
    for _ in range(2):
        board = send(player, outbox_of(*actions))
        assert (board.code, board["revision"], board["steps"], board["clock"]) == (200, "4", f"{ACE} {SEVEN}", "3000")
    assert results_of(player) == [(2, "open", 2)]


def test_a_long_outbox_is_taken_in_parts(player):
    player.open("klondike", 2)
    outbox = outbox_of(*["deal"] * (ENTRIES_AT_ONCE + 5))
    assert [int(send(player, outbox)["revision"]) for _ in range(2)] == [ENTRIES_AT_ONCE, ENTRIES_AT_ONCE + 5]


def test_a_refused_entry_stops_the_rest_and_keeps_those_before_it(player):
    player.open("yukon", 2)
    board = send(player, outbox_of(ACE, "t3-t1", ACE))
    assert (board.code, board["revision"]) == (422, "1")
    assert "the colours must alternate" in board.text_of("refusal")


def test_moves_that_meet_a_changed_game_become_an_attempt_of_their_own_once(player):
    player.open("yukon", 2)
    player.play([ACE])
    # The other device takes back the very step that the waiting moves build on.
    player.do("undo")
    player.play([SEVEN])
    for _ in range(2):
        board = send(player, outbox_of(ACE, ACE, revision=1, line=[ACE]))
        assert (board.code, board["steps"]) == (409, SEVEN)
        assert "a separate attempt" in board.text_of("refusal")
    assert sorted(results_of(player)) == [(2, "open", 1), (2, "open", 3)]

    player.post("/me/games/yukon/2/resume", data={"attempt": board["kept-aside"]})
    assert (player.reload()["steps"], player.board["clock"]) == (f"{ACE} {ACE} {ACE}", "2000")
    assert player.do("undo").code == player.do("move", move=SEVEN).code == 200


def test_each_game_between_restarts_is_kept_and_so_is_a_win(player, new_player):
    deal, line = winning_line("russian")
    player.open("russian", deal)
    player.play(line[:1])
    player.do("undo")
    send(player, outbox_of(*line, "restart", *line[:2]))
    assert sorted(results_of(player)) == [(deal, "open", 0), (deal, "open", 2), (deal, "won", len(line))]

    other = new_player()
    other.post("/me/import", files={"file": ("kabal.json", player.get("/me/export").content)})
    assert attempts_of(other) == attempts_of(player)


@pytest.mark.parametrize("actions", [["undo"], [SEVEN, "undo"], [ACE], ["t9-f"], ["nonsense"]])
def test_nothing_is_kept_aside_that_has_no_move_of_its_own(player, actions):
    player.open("yukon", 2)
    player.play([ACE, ACE, ACE, SEVEN])
    board = send(player, outbox_of(*actions, revision=1, line=[ACE]))
    assert (board.code, board["kept-aside"], board["revision"]) == (409, None, "4")
    assert len(attempts_of(player)) == 1


def test_a_deleted_game_is_not_brought_back(player):
    player.open("yukon", 2)
    board = send(player, outbox_of(ACE, revision=1, line=[ACE]))
    assert "cannot be found" in board.text_of("refusal")
    assert attempts_of(player) == []


def test_a_step_that_sent_more_cards_home_than_were_shown_is_cut_back_for_the_next(player):
    player.open("yukon", 2)
    assert player.do("home")["step"] == f"{ACE}+{ACE}+{ACE}"
    board = send(player, outbox_of(f"home {ACE}", SEVEN))
    assert (board.code, board["revision"], board["steps"]) == (200, "2", f"{ACE} {SEVEN}")
    assert player.reload().piles == board.piles


def test_the_last_entry_sends_the_cards_that_were_shown_and_then_the_rest(player):
    player.open("yukon", 2)
    assert send(player, outbox_of(f"home {ACE}"))["step"] == f"{ACE}+{ACE}+{ACE}"


@pytest.mark.parametrize("action", [ACE, f"home {ACE}"])
def test_a_late_outbox_is_stored_exactly_as_it_was_shown(player, action):
    player.post("/settings", data={"whole_form": "yes", "autoplay": "on"})
    player.open("yukon", 2)
    assert send(player, {**outbox_of(action), "is_late": True})["steps"] == ACE


def test_automatic_play_follows_only_the_last_entry(player):
    player.post("/settings", data={"whole_form": "yes", "autoplay": "on"})
    player.open("yukon", 2)
    first, last = send(player, outbox_of(SEVEN, ACE))["steps"].split()
    assert first == SEVEN
    assert last.startswith(f"{ACE}+{ACE}")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "Invalid JSON"),
        (json.dumps(outbox_of(ACE) | {"revision": -1}), "greater than or equal to 0"),
        (json.dumps(outbox_of(ACE) | {"line": [ACE]}), "entry 1 does not follow"),
    ],
)
def test_an_unreadable_outbox_is_refused_with_the_cause(player, body, cause):
    answer = Board(player.post("/play/yukon/2/outbox", content=body))
    assert answer.code == 422
    assert cause in answer.text_of("problem")


def test_another_site_cannot_send_one(player):
    answer = player.post("/play/yukon/2/outbox", json=outbox_of(ACE), headers={"Sec-Fetch-Site": "cross-site"})
    assert answer.status_code == 403

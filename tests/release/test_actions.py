"""Every action of release 0.1.0, with its fields and statuses."""

import pytest

from app.rules import GAMES, History
from tests.release.fixtures import read_json, read_text
from tests.release.reading import exported
from tests.release.released import LAST_WINNABLE_STEP, LOSING_LINE, LOST_DEAL
from tests.support.player import Board, upload, visible_piles

TABLE = "/play/yukon/2"
ACTIONS = ["move", "undo", "redo", "restart", "finish", "seek", "check", "hint", "show", "dismiss", "rewind"]
HTMX = {"HX-Request": "true"}

with_and_without_htmx = pytest.mark.parametrize("headers", [HTMX, {}], ids=["htmx", "plain"])


def piles_after(moves, deal=2):
    history = History.start(GAMES["yukon"], deal)
    for move in moves:
        history = history.play(move)
    return visible_piles(history.position)


def is_whole_page(board):
    return "<html" in board.html


def test_a_script_needs_no_token_and_no_earlier_request(player):
    board = Board(player.post(f"{TABLE}/move", data={"revision": 0, "move": "t4-f"}, headers=HTMX))
    assert board.code == 200
    assert not is_whole_page(board)
    assert board["revision"] == "1"
    # This uncovers a second ace, which must stay where it is.
    assert board.piles == piles_after(["t4-f"])


def test_without_htmx_an_action_redirects_to_the_table(player):
    response = player.post(f"{TABLE}/move", data={"revision": 0, "move": "t4-f"})
    assert response.status_code == 303
    assert response.headers["location"] == TABLE
    assert player.open("yukon", 2).piles == piles_after(["t4-f"])


@with_and_without_htmx
@pytest.mark.parametrize(
    ("action", "move"), [("move", "t3-t1"), ("move", "nonsense"), ("undo", ""), ("redo", ""), ("finish", "")]
)
def test_a_refusal_is_422_with_the_unchanged_board(action, move, headers, player):
    board = Board(player.post(f"{TABLE}/{action}", data={"revision": 0, "move": move}, headers=headers))
    assert board.code == 422
    assert is_whole_page(board) == (not headers)
    assert board["revision"] == "0"
    assert board.piles == piles_after([])


@with_and_without_htmx
@pytest.mark.parametrize("revision", [{"revision": 0}, {}], ids=["old", "missing"])
def test_an_old_or_missing_revision_is_409_with_the_current_board(revision, headers, player):
    player.open("yukon", 2)
    player.play(["t4-f"])
    for action in ACTIONS:
        board = Board(player.post(f"{TABLE}/{action}", data={"move": "t4-f", "cursor": 0, **revision}, headers=headers))
        assert board.code == 409, action
        assert is_whole_page(board) == (not headers)
        assert board["revision"] == "1"
    assert player.reload().piles == piles_after(["t4-f"])


@with_and_without_htmx
@pytest.mark.parametrize("source", [{"Sec-Fetch-Site": "cross-site"}, {"Origin": "https://other.example"}])
def test_an_action_from_another_site_is_403(source, headers, player):
    response = player.post(f"{TABLE}/move", data={"revision": 0, "move": "t4-f"}, headers=headers | source)
    assert response.status_code == 403


def test_an_action_from_this_site_is_taken(server, new_player):
    for source in ({"Sec-Fetch-Site": "same-origin"}, {"Origin": server}):
        player = new_player(headers=source)
        player.open("yukon", 2)
        assert player.do("move", move="t4-f").code == 200


def test_an_unknown_action_is_404(player):
    player.open("yukon", 2)
    assert player.do("no-such-action").code == 404


def test_spent_adds_to_the_clock(player):
    player.open("yukon", 2)
    player.do("move", move="t4-f", spent=0)
    player.do("move", move="t4-f", spent=4321)
    assert exported(player)["games"][0]["clock"] == 4321


def test_undo_redo_seek_and_restart(player):
    line = ["t4-f", "t5-t1x5", "t4-f"]
    player.open("yukon", 2)
    player.play(line)
    assert player.do("undo").piles == piles_after(line[:2])
    assert player.do("redo").piles == piles_after(line)
    assert player.do("seek", cursor=1).piles == piles_after(line[:1])
    assert player.do("seek", cursor=3).piles == piles_after(line)
    assert player.do("restart").piles == piles_after([])
    assert player.do("undo").piles == piles_after(line)


def test_finish_wins_in_one_step(player):
    upload(player, read_text("export-1-full.json").encode())
    deal = read_json("replay-codes-1.json")["wins"]["double-yukon"]["deal"]
    before = player.open("double-yukon", deal)
    assert player.do("finish")["status"] == "won"
    assert player.do("undo").piles == before.piles


@pytest.mark.parametrize(("game", "verdict"), [("yukon", "winnable"), ("russian", "unwinnable")])
def test_check_gives_a_verdict_and_no_move(game, verdict, player):
    player.open(game, 2)
    board = player.do("check")
    assert board["verdict"] == verdict
    assert board["hint"] is None


def test_a_hint_gives_a_move_and_plays_nothing(player):
    before = player.open("yukon", 2)
    board = player.do("hint")
    assert board["verdict"] == "winnable"
    assert board["hint"] in board.moves
    assert board.piles == before.piles
    assert player.do("move", move=board["hint"])["hint"] is None


def test_show_stays_until_it_is_dismissed(player):
    player.open("yukon", 2)
    board = player.do("show")
    board = player.do("move", move=board["hint"])
    assert board["hint"] in board.moves
    board = player.do("dismiss")
    assert board.code == 200
    assert board["hint"] is None


def test_rewind_goes_back_to_the_last_winnable_position(player):
    player.open("yukon", LOST_DEAL)
    player.play(LOSING_LINE)
    assert player.do("rewind").piles == piles_after(LOSING_LINE[:LAST_WINNABLE_STEP], LOST_DEAL)
    assert player.do("redo").piles == piles_after(LOSING_LINE[: LAST_WINNABLE_STEP + 1], LOST_DEAL)


def test_rewind_is_refused_where_no_win_is_known(player):
    player.open("russian", 2)
    assert player.do("rewind").code == 422

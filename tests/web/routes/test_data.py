import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support.databases import dump, in_steps_of
from tests.support.player import Board, attempts_of, code_of, figures, games_of, notice_after, results_of, upload
from tests.support.servers import serving
from tests.support.wins import FIXTURES, begin, old_games, solved_line, win

pytestmark = pytest.mark.both_databases

EXPORT = (FIXTURES / "export-1.json").read_text()
FULL_EXPORT = (FIXTURES / "export-1-full.json").read_bytes()


def file_of(player, query=""):
    return player.get(f"/me/export{query}").content


def imported(player, data):
    """How many games the file brought."""
    return int(upload(player, data).headers["location"].rpartition("=")[2])


def test_importing_twice_at_once_is_done_once_and_says_so_once(player):
    player.get("/me")
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(imported, [player] * 2, [EXPORT] * 2)) == [0, 4]
    answer = upload(player, EXPORT)
    assert notice_after(player, answer) == "Import complete. You already had everything in the file."
    assert notice_after(player, answer) is None
    assert figures(player, "russian")["won"] == 1


def test_an_old_file_does_not_undo_later_play_or_bring_undone_moves_back(player):
    player.open("yukon", 2)
    player.play(["t4-f", "t4-f"])
    old = file_of(player)
    player.do("undo")
    later = player.play(["t5-t1x5"])
    assert imported(player, old) == 0
    assert (player.reload().piles, player.board["revision"], len(attempts_of(player))) == (later.piles, "4", 1)


def test_a_game_that_goes_there_and_back_is_still_one_attempt(player, new_player):
    elsewhere = new_player()
    line = solved_line("freecell", 1)
    player.open("freecell", 1)
    player.play(line[:10])
    (attempt,) = attempts_of(player)
    upload(elsewhere, file_of(player))
    assert imported(player, file_of(elsewhere)) == 0

    elsewhere.open("freecell", 1)
    further = elsewhere.play(line[10:20])
    assert imported(player, file_of(elsewhere)) == 1
    assert (player.do("undo").code, player.reload().piles) == (409, further.piles)
    assert [each["attempt"] for each in attempts_of(player)] == [attempt["attempt"]]


def test_a_game_that_is_played_on_in_two_places_is_kept_both_ways(player, new_player):
    elsewhere = new_player()
    begin(player, "klondike", 1)
    upload(elsewhere, file_of(player))
    player.play(["deal"] * 2)
    elsewhere.open("klondike", 1)
    elsewhere.play(["deal"] * 5)
    for _ in range(2):
        upload(player, file_of(elsewhere))
        upload(elsewhere, file_of(player))
        assert sorted(results_of(player)) == sorted(results_of(elsewhere)) == [(1, "open", 3), (1, "open", 6)]


def test_an_earlier_export_gives_an_overwritten_win_its_moves_back(player):
    content = old_games()
    (won,) = [game for game in content["games"] if game["game"] == "spider-1"]
    played_over = won | {"steps": won["steps"].split()[0], "cursor": 1, "played_at": won["played_at"] + 1}
    upload(player, json.dumps(content | {"games": [played_over]}))
    before = attempts_of(player)
    assert "not available" in player.get("/me/games").text

    upload(player, json.dumps(content | {"games": [won]}))
    assert "not available" not in player.get("/me/games").text
    assert sorted(attempts_of(player), key=str) == sorted(before, key=str)


def test_settings_merge_field_by_field(player, new_player):
    elsewhere = new_player()
    theirs = {"whole_form": "yes", "theme": "dark", "language": "nb", "autoplay": "on", "four_colours.spider": "on"}
    elsewhere.post("/settings", data=theirs)
    player.post("/settings", data={"whole_form": "yes", "theme": "light", "four_colours.russian": "on"})
    player.post("/settings", data={"theme": "system"})
    upload(player, file_of(elsewhere))
    settings = player.get("/me/export").json()["settings"]
    merged = [settings[name] for name in ("theme", "language", "autoplay", "four_colours")]
    assert merged == ["system", "nb", True, ["russian", "spider"]]


def test_a_large_record_goes_in_parts_and_a_large_deal_in_several_entries(player, new_player, monkeypatch):
    monkeypatch.setattr("app.play.transfer.data.DEALS_IN_A_PART", 2)
    monkeypatch.setattr("app.play.transfer.exporting.CHARACTERS_OF_EARLIER_ATTEMPTS", 1)
    for move in sorted(player.open("freecell", 1).moves)[:4]:
        player.do("restart")
        player.play([move])
    for number in (2, 3):
        begin(player, "yukon", number)
    assert len(games_of(player)) == 5

    elsewhere = new_player()
    parts = re.findall(r"/me/export(\?part=\d+)", player.get("/me").text)
    assert [imported(elsewhere, file_of(player, part)) for part in parts] == [2, 1]
    assert games_of(elsewhere) == games_of(player)


def test_a_file_that_is_damaged_near_its_end_leaves_nothing_behind(new_player, database_url, monkeypatch):
    in_steps_of(monkeypatch, 3)
    with serving(database_url) as address:
        player = new_player(address)
        begin(player, "yukon", 2)
        before = dump(database_url)
        answer = Board(upload(player, FULL_EXPORT[:-200]))
        assert (answer.code, answer.text_of("problem")[:31]) == (422, "The file is cut off at line 37.")
        assert 'action="/me/import"' in answer.html
        assert dump(database_url) == before


def test_an_empty_file_no_file_and_no_form_are_told_apart(player):
    assert Board(upload(player, b"")).text_of("problem") == "The file is empty."
    for answer in (player.post("/me/import", files={"other": ("a", b"{}")}), player.post("/me/import", json={})):
        assert (answer.status_code, "No file was uploaded" in answer.text) == (422, True)


def test_a_file_past_the_size_limit_is_refused(player, monkeypatch):
    monkeypatch.setattr("app.web.routes.data.LARGEST_FILE", 1000)
    answer = upload(player, FULL_EXPORT)
    assert (answer.status_code, "over the 1024 MB limit" in answer.text) == (413, True)


def test_deleting_needs_a_yes_is_confirmed_and_leaves_nothing(new_player, database_url):
    with serving(database_url) as address:
        player, empty = new_player(address), dump(database_url)
        upload(player, EXPORT)
        assert new_player(address).post("/join", data={"code": code_of(player)}).status_code == 303
        code_of(player)
        player.post("/me/recovery-key")
        win(player, "freecell", 1)
        player.post("/me/delete")
        assert len(games_of(player)) == 5

        second_click = new_player(address, cookies=dict(player.cookies))
        for browser in (player, second_click):
            assert "have been deleted" in notice_after(browser, browser.post("/me/delete", data={"confirm": "yes"}))
        assert dump(database_url) == empty
        if database_url.startswith("sqlite"):
            files = Path(database_url.removeprefix("sqlite:///")).parent.iterdir()
            assert [file.name for file in files if b"freecell" in file.read_bytes()] == []


def test_a_stalled_upload_gives_way_to_the_next(player, monkeypatch):
    def stalling():
        yield b"--x\r\n"
        time.sleep(0.3)

    monkeypatch.setattr("app.web.http.uploads.PATIENCE_SECONDS", 0.05)
    answer = player.post("/me/import", content=stalling(), headers={"Content-Type": "multipart/form-data; boundary=x"})
    monkeypatch.undo()
    assert (answer.status_code, upload(player, EXPORT).status_code) == (408, 303)

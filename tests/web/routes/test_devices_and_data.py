import json
import re
import time

import pytest

from app.play.player import devices
from app.play.player.importing import LARGEST_FILE
from tests.support.databases import dump
from tests.support.player import Board, figures, upload
from tests.support.servers import serving
from tests.support.wins import FIXTURES, winning_line

pytestmark = pytest.mark.both_databases

EXPORT = (FIXTURES / "export-1.json").read_text()


def code_of(player):
    return Board(player.post("/me/code")).text_of("code")


def games_of(player):
    return player.get("/me/export").json()["games"]


def altered(**changes):
    content = json.loads(EXPORT)
    content["games"][-1] |= changes
    return json.dumps(content)


def test_a_code_joins_once_and_merges_both_sides(player, new_player):
    phone, (number, line) = new_player(), winning_line("russian")
    phone.open("russian", number)
    phone.play(line)
    phone.post("/settings", data={"theme": "dark"})
    for game, deal, move in [("russian", number, line[0]), ("yukon", 2, "t4-f")]:
        player.open(game, deal)
        player.play([move])
    code = code_of(player)
    phone.get(f"/join?code={code}")
    assert len(games_of(phone)) == 1
    assert phone.post("/join", data={"code": f" {code.lower().replace('-', ' ')}"}).status_code == 303
    assert player.get("/me/export").json() == phone.get("/me/export").json()
    assert (player.open("russian", number)["status"], phone.open("yukon", 2)["move-count"]) == ("won", "1")
    assert 'data-theme="dark"' in player.board.html
    assert new_player().post("/join", data={"code": code}).status_code == 422


def test_a_code_expires_and_guessing_is_limited(new_player, database_url, monkeypatch):
    monkeypatch.setattr(devices, "CODE_MINUTES", -1)
    with serving(database_url) as address:
        code = code_of(new_player(address))
        answers = [new_player(address).post("/join", data={"code": code}) for _ in range(12)]
    assert [answer.status_code for answer in answers] == [422] * 10 + [429] * 2
    assert int(answers[-1].headers["retry-after"]) > 1


@pytest.mark.parametrize(
    "data",
    [
        EXPORT.encode(),
        EXPORT.encode("utf-8-sig"),
        EXPORT.encode("utf-16"),
        EXPORT.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True).encode(),
    ],
    ids=["plain", "byte-order mark", "utf-16", "crlf", "indented"],
)
def test_a_version_1_file_is_imported_whole_and_twice_is_harmless(player, data):
    assert [upload(player, data).headers["location"] for _ in range(2)] == ["/me?imported=4", "/me?imported=0"]
    assert player.get("/me/export").json() == json.loads(EXPORT)
    assert figures(player, "russian")["won"] == 1


def test_an_old_file_does_not_undo_later_play(player):
    player.open("yukon", 2)
    player.play(["t4-f"])
    old = player.get("/me/export").content
    later = player.play(["t4-f"])
    upload(player, old)
    assert (player.reload().piles, player.board["revision"]) == (later.piles, "2")


BAD_FILES = {
    "cut short": EXPORT[:-40],
    "not a Kabal export.": '{"games": []}',
    "line 1 is not valid JSON": "name,score\n",
    "newer release of Kabal (format 2)": EXPORT.replace('"version": 1', '"version": 2'),
    "step 2 of": altered(steps="t4-f t1-f", cursor=1, game="yukon", deal="2"),
    "games[3].cursor": altered(cursor=999),
    "games[3].game": altered(game="<poker>"),
    "games[3].clock": altered(clock=-1),
    "settings.theme": EXPORT.replace('"dark"', '"pink"'),
    "limit of 16 levels": "[" * 1_000_000,
    "limit of 100000 games": '{"format": "kabal", "version": 1, "games": [' + "{}," * 200_000 + "{}]}",
    "No file was sent": "",
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_names_its_cause_and_imports_nothing(player, cause):
    answer = Board(upload(player, BAD_FILES[cause].encode()))
    assert answer.code in (413, 422)
    assert cause in answer.text_of("problem")
    assert games_of(player) == []


def test_a_file_past_the_size_limit_or_no_form_at_all_is_refused(player):
    assert "limit of 64 MB" in upload(player, b" " * (LARGEST_FILE + 1)).text
    assert player.post("/me/import", json={}).status_code == 422


def test_deleting_needs_a_yes_and_then_leaves_nothing(new_player, database_url):
    with serving(database_url) as address:
        player, empty = new_player(address), dump(database_url)
        upload(player, EXPORT)
        assert new_player(address).post("/join", data={"code": code_of(player)}).status_code == 303
        code_of(player)
        player.post("/me/delete")
        assert len(games_of(player)) == 4
        player.post("/me/delete", data={"confirm": "yes"})
        assert dump(database_url) == empty
        assert not re.search(r'data-played="[1-9]', player.get("/me").text)


def test_a_stalled_upload_gives_way_to_the_next(player, monkeypatch):
    def stalling():
        yield b"--x\r\n"
        time.sleep(0.3)

    monkeypatch.setattr("app.web.routes.data.LONGEST_UPLOAD_SECONDS", 0.05)
    answer = player.post("/me/import", content=stalling(), headers={"Content-Type": "multipart/form-data; boundary=x"})
    monkeypatch.undo()
    assert (answer.status_code, upload(player, EXPORT).status_code) == (408, 303)

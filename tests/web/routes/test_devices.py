from concurrent.futures import ThreadPoolExecutor

import pytest

from app.play.player import devices
from tests.support.databases import dump
from tests.support.player import Board, attempts_of, code_of, elements_with, games_of, notice_after, results_of
from tests.support.servers import ONLY_YUKON, serving
from tests.support.wins import begin, solved_line, win, winning_line

pytestmark = pytest.mark.both_databases


def join(player, code):
    return player.post("/join", data={"code": code})


def key_form(player):
    inputs = elements_with("name", player.get("/me/devices").text)
    return {each["name"]: each["value"] for each in inputs if each["name"] in ("nonce", "replaces")}


def new_key(player, form=None):
    answer = player.post("/me/recovery-key", data=form or key_form(player), follow_redirects=True)
    return Board(answer).text_of("recovery-key")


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
    assert join(phone, f" {code.lower().replace('-', ' ')}").status_code == 303
    assert player.get("/me/export").json() == phone.get("/me/export").json()
    assert (player.open("russian", number)["status"], phone.open("yukon", 2)["move-count"]) == ("won", "1")
    assert 'data-theme="dark"' in player.board.html
    assert join(new_player(), code).status_code == 422


def test_joining_keeps_every_attempt_and_every_result_and_stops_both_old_tabs(player, new_player):
    phone = new_player()
    begin(player, "yukon", 2)
    begin(phone, "yukon", 3)
    player.open("freecell", 1)
    player.play(solved_line("freecell", 1)[:50])
    begin(phone, "freecell", 1)
    both = attempts_of(player) + attempts_of(phone)

    join(phone, code_of(player))
    assert sorted(attempts_of(player), key=str) == sorted(both, key=str)
    assert (player.do("undo").code, phone.do("undo").code) == (409, 409)
    # Going on with one of the two Yukons leaves neither.
    player.open("yukon", 2)
    player.play([max(player.board.moves)])
    assert {result for _, result, _ in results_of(player)} == {"open"}


def test_joining_twice_at_once_is_done_once_and_shows_no_error(player, new_player):
    phone = new_player()
    begin(player, "yukon", 2)
    begin(phone, "yukon", 3)
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(join, [phone] * 3, [code_of(player)] * 3))
    assert [answer.status_code for answer in answers] == [303] * 3
    assert (notice_after(phone, answers[-1]), len(attempts_of(phone))) == (
        "Your devices are linked and now share the same games.",
        2,
    )
    assert notice_after(phone, answers[-1]) is None


def test_two_browsers_may_enter_each_others_codes_at_once(new_player):
    for _ in range(5):
        pair = [new_player(), new_player()]
        for number, browser in enumerate(pair, 2):
            begin(browser, "yukon", number)
        with ThreadPoolExecutor() as pool:
            statuses = sorted(answer.status_code for answer in pool.map(join, pair, map(code_of, reversed(pair))))
        assert statuses == [303, 422]
        assert [len(attempts_of(browser)) for browser in pair] == [2, 2]


def test_a_first_move_that_races_a_join_is_kept(player, new_player):
    for number in range(1, 9):
        phone = new_player()
        begin(phone, "freecell", number)
        phone.open("klondike", number)
        with ThreadPoolExecutor() as pool:
            joined = pool.submit(join, phone, code_of(player))
            assert phone.do("move", move="deal").code == 200
            assert joined.result().status_code == 303
    assert len(games_of(player)) == 16


def test_ones_own_code_is_not_used_up_and_a_mistyped_one_stays_in_the_field(player, new_player):
    code = code_of(player)
    assert "Enter it on your other device" in Board(join(player, code)).text_of("problem")
    assert 'value="AB&lt;CD"' in join(new_player(), "AB<CD").text
    assert join(new_player(), code).status_code == 303


def test_the_code_is_shown_again_only_to_the_browser_that_made_it(player, new_player):
    phone = new_player()
    join(phone, code_of(player))
    code = code_of(player)
    assert code_of(player) == code == Board(player.get("/me/code")).text_of("code")
    assert Board(phone.get("/me/code")).text_of("code") is None


def test_a_code_expires_and_guessing_is_limited(new_player, database_url, monkeypatch):
    monkeypatch.setattr(devices, "CODE_MINUTES", -1)
    with serving(database_url, ONLY_YUKON) as address:
        code = code_of(new_player(address))
        answers = [join(new_player(address), code) for _ in range(12)]
    assert [answer.status_code for answer in answers] == [422] * 10 + [429] * 2
    assert int(answers[-1].headers["retry-after"]) > 1


def test_a_recovery_key_lasts_until_it_is_replaced(player, new_player):
    win(player, "freecell", 1)
    first_form = key_form(player)
    key = new_key(player, first_form)
    assert new_key(player, first_form) == key
    for _ in range(2):
        found = new_player()
        assert "restored to this browser" in notice_after(found, join(found, key.lower()))
        assert attempts_of(found) == attempts_of(player)

    replacement = new_key(player)
    assert player.post("/me/recovery-key", data=first_form).status_code == 409
    assert [join(new_player(), each).status_code for each in (key, replacement)] == [422, 303]


def test_the_keys_of_both_sides_outlive_a_join(player, new_player):
    phone = new_player()
    keys = [new_key(player), new_key(phone)]
    join(phone, code_of(player))
    assert [join(new_player(), key).status_code for key in keys] == [303, 303]


def test_neither_key_nor_code_is_stored(new_player, database_url):
    with serving(database_url, ONLY_YUKON) as address:
        player = new_player(address)
        secrets = [new_key(player), code_of(player)]
    assert [secret for secret in secrets if secret[:5] in dump(database_url)] == []


def test_forgetting_a_browser_keeps_the_record_and_needs_a_way_back_to_it(player, new_player):
    begin(player, "yukon", 2)
    assert "Create a recovery key first" in Board(player.post("/me/forget")).text_of("problem")
    key = new_key(player)
    old_cookie = new_player(cookies=dict(player.cookies))
    assert "games are still saved" in notice_after(player, player.post("/me/forget"))
    assert player.get("/me/recovery-key").headers["location"] == "/me/devices"
    assert key not in player.cookies.values()
    assert (games_of(player), games_of(old_cookie), old_cookie.post("/me/forget").status_code) == ([], [], 303)
    join(player, key)
    assert results_of(player) == [(2, "open", 1)]


def test_a_device_that_is_signed_out_cannot_get_back_in(player, new_player):
    lost_phone = new_player()
    begin(lost_phone, "yukon", 2)
    join(player, code_of(lost_phone))
    spare_code = code_of(lost_phone)
    assert "signed out" in notice_after(player, player.post("/me/sign-out-others"))

    assert join(lost_phone, spare_code).status_code == 422
    begin(lost_phone, "yukon", 3)
    assert (results_of(player), results_of(lost_phone)) == ([(2, "open", 1)], [(3, "open", 1)])

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.player import code_of
from tests.support.servers import serving
from tests.support.table import PHONE
from tests.support.wins import FIXTURES, begin, line_to_finish, solved_line, win_at_once, winning_line


def record(table):
    table.page.goto("/me")
    return table.page.locator(".records").inner_text()


def test_a_player_moves_to_another_profile_by_code(new_table):
    desk, phone = new_table().open("russian", *winning_line("russian")), new_table(PHONE).open("yukon", 2, ["t4-f"])
    desk.page.goto("/me")
    desk.button("Get a code").click()
    assert violations(desk.page) == []
    phone.page.goto(desk.page.get_by_role("link", name="QR code").get_attribute("href"))
    expect(phone.page.get_by_label("Code or recovery key")).to_have_value(desk.page.locator("#code").inner_text())
    assert "Yukon" not in record(desk)
    phone.button("Link device").click()
    expect(phone.page.get_by_role("status")).to_contain_text("now share the same games")
    assert record(phone) == record(desk)
    expect(desk.page.locator('[data-played="1"]')).to_have_count(2)
    desk.page.goto("/play/yukon/2")
    desk.expect_move_count(1)


def test_a_streak_is_filled_in_once_a_lost_deal_turns_out_to_be_unwinnable(new_table, player):
    win_at_once(player, "freecell", 1)
    begin(player, "freecell", 11982)
    win_at_once(player, "freecell", 2)
    page = new_table(PHONE).page
    page.goto("/join")
    page.get_by_label("Code or recovery key").fill(code_of(player))
    page.get_by_role("button", name="Link device").click()
    expect(page.locator("#record-freecell [data-streak]")).to_have_text(["2", "2"])
    expect(page.locator("#checking")).to_have_css("visibility", "hidden")


def test_a_player_moves_to_another_server_by_file(new_table, database_url):
    old = new_table().open("russian", *winning_line("russian")).open("yukon", 2, ["t4-f"])
    before = record(old)
    with old.page.expect_download() as download:
        old.page.get_by_role("link", name="Export").click()
    with serving(database_url) as address:
        new = new_table(address=address)
        new.page.goto("/me")
        new.page.get_by_label("File to import").set_input_files(download.value.path())
        new.button("Import").click()
        expect(new.page.get_by_role("status")).to_contain_text("2 games")
        assert record(new) == before
        assert new.page.request.get("/me/export").json() == old.page.request.get("/me/export").json()


def test_a_win_is_shared_as_a_replay_that_a_friend_takes_over(new_table):
    winner, friend = new_table(PHONE).open("russian", *winning_line("russian")), new_table(PHONE, color_scheme="dark")
    winner.page.get_by_role("link", name="Share result").click()
    friend.page.goto(winner.page.get_by_label("Replay").input_value())
    for _ in range(2):
        friend.page.get_by_role("link", name="Next").click()
    expect(friend.board).to_have_attribute("data-cursor", "2")
    assert violations(friend.page) == []
    friend.button("Take over").click()
    friend.expect_move_count(2)
    assert violations(winner.page) == []
    for path in ("/me", "/me/games", "/join", "/me/delete", "/me/devices", "/me/statistics/russian"):
        for table in (winner, friend):
            table.page.goto(path)
            assert violations(table.page) == [], path
            assert table.page.evaluate("document.documentElement.scrollWidth") == PHONE[0], path


def link(table, name):
    return table.page.get_by_role("link", name=name, exact=True)


def click_twice_slowly(table, button):
    """The second click comes while the answer to the first is on its way, and the browser shows only the second's."""
    table.slow_down(300)
    with table.page.expect_event("load"):
        button.evaluate("(button) => { button.click(); setTimeout(() => button.click(), 150); }")
    table.slow_down(0)
    expect(table.page.locator("#problem, #refusal")).to_have_count(0)


def test_a_player_wins_plays_again_and_still_reviews_and_shares_the_win(new_table):
    number, line = line_to_finish("russian")
    table, friend = new_table().open("russian", number, line), new_table()
    table.button("Finish").click()
    expect(table.page.locator("#won")).to_be_visible()
    moves = table.board.get_attribute("data-move-count")
    table.button("Play again").click()
    table.history = table.history.at(0)
    table.expect_move_count(0)
    table.drag(line[0])

    table.page.goto("/me/games")
    attempts = table.page.locator("[data-attempt]")
    expect(attempts).to_have_count(2)
    won = attempts.and_(table.page.locator(f'[data-result="won"][data-move-count="{moves}"]'))
    won.get_by_role("link", name="Review").click()
    link(table, "End").click()
    expect(table.board).to_have_attribute("data-cursor", str(len(line) + 1))
    expect(table.button("Take over")).to_be_disabled()

    table.page.goto("/me/games")
    won.get_by_role("link", name="Share").click()
    assert f"moves={moves}" in table.page.get_by_label("Challenge").input_value()
    friend.page.goto(table.page.get_by_label("Replay").input_value())
    expect(friend.board).to_have_attribute("data-last", moves)

    table.page.goto("/me/games")
    click_twice_slowly(table, won.get_by_role("button", name="Play again"))
    table.expect_move_count(0)


def test_join_and_import_may_be_clicked_twice_and_the_code_outlives_a_reload_and_a_language(new_table):
    desk, phone = new_table().open("yukon", 2, ["t4-f"]), new_table(PHONE)
    desk.page.goto("/me")
    desk.button("Get a code").click()
    code = desk.page.locator("#code").inner_text()
    phone.page.goto(f"/join#{code}")
    for table in (desk, phone):
        table.page.reload()
        table.button("Norsk").click()
        table.button("English").click()
        expect(table.button("Norsk")).to_be_visible()
    expect(desk.page.locator("#code")).to_have_text(code)
    expect(phone.page.locator("#typed-code")).to_have_value(code)

    click_twice_slowly(phone, phone.button("Link device"))
    expect(phone.page.get_by_role("status")).to_contain_text("now share the same games")
    phone.page.get_by_label("File to import").set_input_files(FIXTURES / "export-1.json")
    click_twice_slowly(phone, phone.button("Import"))
    expect(phone.page.get_by_role("status")).to_contain_text("Import complete")
    phone.page.reload()
    expect(phone.page.get_by_role("status")).to_have_count(0)


def test_back_after_setting_ones_own_game_aside_leads_to_the_replay(new_table):
    number, line = winning_line("russian")
    winner, friend = new_table().open("russian", number, line), new_table().open("russian", number, line[:1])
    winner.page.goto(f"/share/russian/{number}")
    friend.page.goto(winner.page.get_by_label("Replay").input_value() + "?at=5")
    friend.button("Take over").click()
    expect(link(friend, "Keep my game")).to_be_visible()
    friend.page.wait_for_load_state()
    friend.button("Take over").click()
    friend.expect_move_count(5)
    friend.page.go_back()
    expect(friend.board).to_have_attribute("data-cursor", "5")
    expect(friend.button("Take over")).to_be_enabled()


def test_switching_language_on_the_question_before_a_takeover_leads_to_the_replay(table):
    number, line = winning_line("russian")
    table.open("russian", number, line[:8]).page.goto(f"/share/russian/{number}")
    table.page.goto(table.page.get_by_label("Replay").input_value() + "?at=5")
    table.button("Take over").click()
    expect(link(table, "Keep my game")).to_be_visible()
    table.button("Norsk").click()
    expect(table.page.locator("html")).to_have_attribute("lang", "nb")
    expect(table.board).to_have_attribute("data-cursor", "5")


def test_past_games_are_in_the_players_own_dates(new_table):
    table = new_table(timezone_id="America/Los_Angeles", locale="en-GB").open("yukon", 2, ["t4-f"])
    file = table.page.request.get("/me/export").text()
    christmas_morning = int(datetime(2026, 12, 25, 5, 41, tzinfo=UTC).timestamp() * 1000)
    table.page.context.clear_cookies()
    moved = re.sub(r"\b\d{13}\b", str(christmas_morning), file).encode()
    table.page.request.post("/me/import", multipart={"file": {"name": "a", "mimeType": "text/plain", "buffer": moved}})
    table.page.goto("/me/games")
    expect(table.page.locator("time")).to_have_text("24 Dec 2026, 21:41")


def test_the_warning_about_a_streak_leads_back_and_goes_with_the_first_move(new_table):
    table = new_table(PHONE).open("freecell", 1, solved_line("freecell", 1)).open("freecell", 3, ["t1-c1"])
    table.open("freecell", 4)
    assert violations(table.page) == []
    link(table, "Go back to it").click()
    table.expect_move_count(1)
    table.open("freecell", 4).drag("t1-c1")
    expect(table.page.locator("#at-stake")).to_have_count(0)


def test_a_recovery_key_can_be_read_again_with_back_and_deleting_clears_the_browsers_storage(table):
    table.open("yukon", 2, ["t4-f"])
    table.page.goto("/me/devices")
    table.button("Create a recovery key").click()
    key = table.page.locator("#recovery-key").inner_text()
    link(table, "I have written it down").click()
    table.page.go_back()
    expect(table.page.locator("#recovery-key")).to_have_text(key)

    table.open("yukon", 3).wait_for_copy()
    table.page.evaluate("localStorage.setItem('neighbour', '1')")
    table.page.goto("/me/delete")
    click_twice_slowly(table, table.button("Delete everything"))
    expect(table.page.get_by_role("status")).to_contain_text("have been deleted")
    table.page.wait_for_function("() => Object.keys(localStorage).join() === 'neighbour'")
    assert table.page.evaluate("caches.keys()") == []

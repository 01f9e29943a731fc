from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.servers import serving
from tests.support.table import PHONE
from tests.support.wins import winning_line


def record(table):
    table.page.goto("/me")
    return table.page.locator(".records").inner_text()


def test_a_player_moves_to_another_profile_by_code(new_table):
    desk, phone = new_table().open("russian", *winning_line("russian")), new_table(PHONE).open("yukon", 2, ["t4-f"])
    desk.page.goto("/me")
    desk.button("Get a code").click()
    assert violations(desk.page) == []
    phone.page.goto(desk.page.get_by_role("link", name="QR code").get_attribute("href"))
    expect(phone.page.get_by_label("Code")).to_have_value(desk.page.locator("#code").inner_text())
    assert "Yukon" not in record(desk)
    phone.button("Join").click()
    expect(phone.page.get_by_role("status")).to_contain_text("now share their games")
    assert record(phone) == record(desk)
    expect(desk.page.locator('[data-played="1"]')).to_have_count(2)
    desk.page.goto("/play/yukon/2")
    desk.expect_move_count(1)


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
    winner.page.get_by_role("link", name="Share the result").click()
    friend.page.goto(winner.page.get_by_label("A replay").input_value())
    for _ in range(2):
        friend.page.get_by_role("link", name="Next").click()
    expect(friend.board).to_have_attribute("data-cursor", "2")
    assert violations(friend.page) == []
    friend.button("Take over").click()
    friend.expect_move_count(2)
    assert violations(winner.page) == []
    for path in ("/me", "/me/games", "/join", "/me/delete"):
        for table in (winner, friend):
            table.page.goto(path)
            assert violations(table.page) == [], path
            assert table.page.evaluate("document.documentElement.scrollWidth") == PHONE[0], path

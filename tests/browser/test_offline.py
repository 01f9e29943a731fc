"""Yukon deal 2 opens with 2S, AD and AS at the end of column 4, and 7S fits on 8D."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.table import Table
from tests.support.wins import FIXTURES, line_to_finish


def notice(table):
    return table.page.locator("#offline")


def wait_until(page, is_true):
    deadline = time.monotonic() + 15
    while not is_true():
        assert time.monotonic() < deadline
        page.wait_for_timeout(100)


def play_three_home(table):
    for code in ("AS", "AD", "2S"):
        table.press(table.card(code))
    table.shows("2S", "f1")


def test_what_was_seen_without_a_connection_is_what_is_stored(linked_table, link):
    table = linked_table.open("yukon", 2)
    link.set("cut")
    table.carry(table.card("8D"), table.card("KH"))
    table.told("cannot go on")
    play_three_home(table)
    expect(notice(table)).to_contain_text("3 moves will be saved")
    assert violations(table.page) == []
    table.button("Hint").click()
    table.told("You need a connection")
    seen = table.spots()

    link.set("up")
    table.expect_move_count(3)
    expect(notice(table)).to_be_hidden()
    assert table.spots() == seen


def test_moves_from_before_the_page_was_loaded_are_undone_and_redone_at_once(linked_table, link):
    table = linked_table.open("yukon", 2, ["t4-f", "t4-f", "t5-t1x5"])
    link.set("cut")
    table.button("Undo").click()
    table.shows("7S", "t5")
    expect(table.card("9C").locator("svg")).to_be_hidden()
    for _ in range(3):
        table.button("Undo").click(force=True)
    table.shows("AS", "t4")
    table.told("Nothing to undo")
    table.button("Redo").click()
    table.shows("AS", "f1")
    link.set("up")
    table.expect_move_count(1)


def test_a_card_that_has_been_seen_turns_up_again_without_the_server(linked_table, link):
    table = linked_table.open("yukon", 2)
    table.drag("t5-t1x5")
    table.button("Undo").click()
    expect(table.card("9C")).to_have_count(0)
    link.set("cut")
    table.button("Redo").click()
    expect(table.button("Nine of clubs").locator("svg")).to_be_visible()


@pytest.mark.parametrize("next_visit", ["/play/yukon/2", "/", "/play/castle/5"])
def test_moves_outlive_the_tab_and_are_sent_on_the_next_visit_to_any_page(linked_table, link, next_visit):
    table = linked_table.open("yukon", 2)
    link.set("cut")
    play_three_home(table)
    profile = table.page.context
    table.page.close()
    link.set("up")

    page = profile.new_page()
    page.goto(next_visit)
    wait_until(page, lambda: 'data-move-count="3"' in profile.request.get("/me/games").text())
    if next_visit == "/":
        expect(page.get_by_text("3 moves")).to_be_visible()


def test_a_move_that_is_stored_while_the_next_page_loads_is_on_that_page(new_table):
    table = new_table(service_workers="block").open("yukon", 2)

    def play_before_the_page_arrives(route):
        page_without_the_move = route.fetch()
        table.drag("t4-f")
        route.fulfill(response=page_without_the_move)

    second = Table(table.page.context.new_page())
    second.page.route("**/play/yukon/2", play_before_the_page_arrives, times=1)
    second.open("yukon", 2).shows("AS", "f1")
    second.expect_move_count(1)


def test_moves_that_a_release_left_in_the_browser_are_shown_and_sent(table):
    table.page.goto("/settings")
    note = (FIXTURES / "table-note-1.json").read_text()
    table.page.evaluate("(note) => localStorage.setItem('/play/yukon/2 old', note)", note)
    table.open("yukon", 2).expect_move_count(3)
    expect(table.card("2S")).to_have_attribute("data-pile", "f1")


def test_a_reload_without_a_connection_gives_the_table_and_other_pages_list_the_moves(linked_table, link):
    table = linked_table.open("yukon", 2).wait_for_copy()
    table.drag("t4-f")
    link.set("cut")
    table.press(table.card("AD"))
    table.page.reload()
    expect(notice(table)).to_contain_text("1 move will be saved")
    table.shows("AS", "f1")
    table.press(table.card("2S"))

    table.page.get_by_role("link", name="New deal").click()
    expect(table.page.get_by_role("listitem")).to_have_text(
        ["Ace of diamonds to diamonds foundation", "Two of spades to spades foundation"]
    )
    assert violations(table.page) == []
    table.page.get_by_role("link", name="Yukon, deal 2").click()
    table.shows("2S", "f1")
    link.set("up")
    table.expect_move_count(3)


@pytest.mark.parametrize("gesture", ["a", "h"], ids=["move", "hint"])
def test_a_server_that_hangs_is_noticed_within_five_seconds_and_the_notice_can_be_closed(linked_table, link, gesture):
    clock = linked_table.page.clock
    clock.install(time=0)
    table = linked_table.open("yukon", 2).wait_for_copy()
    clock.pause_at(600)
    link.set("hung")
    table.page.keyboard.press(gesture)
    clock.run_for(4500)
    expect(notice(table)).to_be_visible()
    notice(table).get_by_role("button", name="Close").click()
    expect(notice(table)).to_be_hidden()


def test_finish_is_declined_without_a_connection_and_not_played_later(linked_table, link):
    table = linked_table.open("spider-1", *line_to_finish("spider-1"))
    link.set("cut")
    table.button("Finish").click()
    table.told("No reply")
    table.button("Finish").click()
    table.told("You need a connection for that")
    table.button("Menu").click()
    table.button("Norsk").click()
    table.told("You need a connection for that")
    link.set("up")
    table.expect_all_sent()
    expect(table.board).to_have_attribute("data-status", "playing")
    assert table.page.locator("#toast").is_hidden()
    expect(table.page.locator("#speech")).not_to_contain_text("connection")


@pytest.mark.parametrize("next_visit", [None, "/play/yukon/2", "/play/castle/5"])
def test_send_home_without_a_connection_takes_no_unseen_card_along_later(linked_table, link, next_visit):
    deal, moves = line_to_finish("yukon")
    table = linked_table.open("yukon", deal, moves)
    hidden_before = table.page.locator('[data-card="down"]').count()
    assert hidden_before
    link.set("cut")
    table.button("Send home").click()
    expect(notice(table)).to_be_visible()
    shown = table.page.locator("#move-count").inner_text()
    profile = table.page.context
    if next_visit:
        table.page.close()
    link.set("up")
    if next_visit:
        profile.new_page().goto(next_visit)

    address = f"/play/yukon/{deal}"
    wait_until(profile.pages[-1], lambda: f'data-move-count="{len(moves)}"' not in profile.request.get(address).text())
    stored = profile.request.get(address).text()
    assert f'data-move-count="{shown}"' in stored
    assert 'data-status="playing"' in stored


def test_a_finish_that_a_reload_overtakes_is_shown_when_it_arrives(new_table):
    deal, moves = line_to_finish("spider-1")
    table = new_table(service_workers="block").open("spider-1", deal, moves)
    table.page.route("**/finish", lambda route: None)
    table.button("Finish").click()
    for _ in range(2):
        table.page.reload()
        table.page.locator("[data-ui-ready]").wait_for()
    assert table.page.request.post(f"/play/spider-1/{deal}/finish", form={"revision": len(moves)}).ok
    expect(table.page.locator("#won")).to_be_visible()


def test_finish_goes_with_a_restart_that_the_server_has_not_seen(linked_table, link):
    table = linked_table.open("freecell", *line_to_finish("freecell"))
    link.set("cut")
    table.button("Restart").click()
    expect(table.button("Finish")).to_be_hidden()
    table.button("Undo").click()
    expect(table.button("Finish")).to_be_visible()


def test_a_win_without_a_connection_is_told_at_once(linked_table, link):
    table = linked_table.open("beleaguered-castle", *line_to_finish("beleaguered-castle"))
    link.set("cut")
    table.button("Finish").click()
    expect(notice(table)).to_contain_text("You won!")
    expect(table.button("Finish")).to_be_hidden()
    link.set("up")
    expect(table.page.locator("#won")).to_be_visible()


def test_deleting_ones_data_drops_the_moves_that_wait_in_another_tab(linked_table):
    table = linked_table.open("klondike", 1, ["deal"]).open("yukon", 2).wait_for_copy()
    table.page.route("**/play/yukon/2/*", lambda route: route.abort())
    play_three_home(table)
    other = table.page.context.new_page()
    other.goto("/me/delete")
    other.get_by_role("button", name="Delete everything").click()
    table.shows("AS", "t4")
    table.expect_all_sent()
    assert other.evaluate("localStorage.length") == 0
    assert other.request.get("/me/export").json()["games"] == []


def test_a_move_that_the_server_refuses_is_named_and_the_table_goes_back_to_it(linked_table, link):
    def spoil_the_second(route):
        outbox = route.request.post_data_json
        outbox["entries"][1]["steps"] = ["t3-t1"]
        route.continue_(post_data=outbox)

    table = linked_table.open("yukon", 2).wait_for_copy()
    table.page.route("**/outbox", spoil_the_second)
    link.set("cut")
    play_three_home(table)
    # The first move alone, which goes as an action of its own, has been given up by now.
    table.page.wait_for_event("requestfailed", lambda request: request.url.endswith("/outbox"))
    link.set("up")
    table.told("“Ace of diamonds to diamonds foundation” was rejected")
    table.shows("AS", "f1")
    table.shows("AD", "t4")


def test_moves_that_meet_a_game_changed_elsewhere_are_kept_and_can_be_taken_up(table):
    behind = Table(table.open("yukon", 2).page.context.new_page()).open("yukon", 2)
    table.drag("t4-f")
    behind.carry(behind.card("7S"), behind.card("8D"))
    expect(behind.page.locator("#kept-aside")).to_contain_text("a separate attempt")
    behind.shows("AS", "f1")
    behind.shows("7S", "t5")
    behind.button("Resume it").click()
    expect(behind.card("7S")).to_have_attribute("data-pile", "t1")
    behind.page.goto("/me/games")
    expect(behind.page.locator("[data-attempt]")).to_have_count(2)


def test_a_browser_that_stores_nothing_plays_on_and_says_so(linked_table, link):
    linked_table.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    table = linked_table.open("yukon", 2)
    link.set("cut")
    table.press(table.card("AS"))
    expect(notice(table)).to_contain_text("Keep this tab open")
    link.set("up")
    table.expect_move_count(1)

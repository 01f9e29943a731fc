import re

from playwright.sync_api import expect

from app.rules import GAMES, History, legal_moves
from tests.support.table import Table


def test_undo_redo_and_an_undoable_restart(table):
    table.open("yukon", 2, ["t4-f", "t4-f"])
    for button, count in [("Undo", "1"), ("Redo", "2"), ("Restart", "0"), ("Undo", "2")]:
        table.button(button).click()
        expect(table.page.locator("#move-count")).to_have_text(count)
    expect(table.button("Redo")).to_be_disabled()


def test_back_returns_to_the_game_as_it_stands(table):
    table.open("yukon", 2).drag("t4-f")
    table.page.get_by_role("link", name="New deal").click()
    expect(table.board).to_have_attribute("data-revision", "0")
    table.page.go_back()
    table.expect_move_count(1)
    table.drag("t4-f")


def test_a_second_tab_that_is_behind_plays_nothing_and_catches_up(table):
    other = Table(table.open("yukon", 2).page.context.new_page()).open("yukon", 2)
    table.drag("t4-f")
    other.carry(other.card("7S"), other.card("8D"))
    expect(other.page.locator("#toast")).to_contain_text("nothing was played")
    expect(other.card("AS")).to_have_attribute("data-pile", "f1")
    expect(other.card("7S")).to_have_attribute("data-pile", "t5")


def test_the_deal_field_opens_a_number_or_a_link(table):
    table.open("yukon", 2)
    for typed, address in [("#12 345", "/play/yukon/12345"), ("https://cards.example/play/castle/9", "/play/castle/9")]:
        table.page.get_by_label("Deal number or link").fill(typed)
        table.page.keyboard.press("Enter")
        expect(table.page).to_have_url(address)


def test_a_number_typed_after_a_hash_in_the_address_opens_that_deal(table):
    table.page.goto("/play/yukon/#12345")
    expect(table.page).to_have_url("/play/yukon/12345")


def test_the_clock_stands_still_while_the_page_is_hidden(table):
    table.page.clock.install()
    table.open("yukon", 2, ["t4-f"])
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    table.page.clock.run_for(70_000)
    table.page.evaluate(hide, True)
    table.page.clock.run_for(600_000)
    table.page.evaluate(hide, False)
    table.drag("t4-f")
    table.page.reload()
    expect(table.page.locator("#clock")).to_have_text(re.compile(r"^1:[1-5]\d$"))


def test_a_game_with_no_move_left_says_so_and_offers_ways_on(table):
    history = History.start(GAMES["russian"], 1)
    while moves := legal_moves(history.position):
        history = history.play(moves[0])
        assert history.cursor < 50
    ending = table.open("russian", 1, history.steps).page.locator("#stuck")
    expect(ending).to_contain_text(re.compile(r"No moves left\s*Undo\s*Restart\s*New deal"))
    ending.get_by_role("button", name="Undo").click()
    expect(table.board).to_have_attribute("data-move-count", str(history.cursor - 1))


def test_the_castles_have_two_wings_on_a_wide_screen(table):
    table.open("beleaguered-castle", 6)
    left, home, right = (table.top(pile).bounding_box() for pile in ("t1", "f1", "t5"))
    assert (
        left["x"]
        < table.at("t1", 0).bounding_box()["x"]
        < home["x"]
        < table.at("t5", 0).bounding_box()["x"]
        < right["x"]
    )
    assert left["y"] == right["y"]

import re

from playwright.sync_api import expect

from app.rules import GAMES, History, legal_moves
from tests.support.table import PHONE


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


def test_the_deal_field_names_the_table_again_when_it_is_left(table):
    field = table.open("yukon", 5).page.get_by_label("Deal number or link")
    field.fill("777")
    table.page.mouse.click(20, 700)
    expect(field).to_have_value("5")
    field.fill("777")
    table.button("Open").click()
    expect(table.page).to_have_url("/play/yukon/777")


def test_a_restart_says_on_the_screen_that_it_can_be_undone(table):
    table.open("yukon", 2, ["t4-f"]).button("Restart").click()
    table.told("Use Undo to go back")


def test_a_tap_that_closes_the_menu_does_nothing_else_even_if_it_is_a_double_one(new_table):
    table = new_table(PHONE, has_touch=True)
    # There the stock shows beside the menu.
    table.page.request.post("/settings", form={"stock_place": "top"})
    table.open("spider", 3)
    stock = table.point(table.at("s"))
    table.button("Menu").tap()
    expect(table.page.locator("#menu")).to_be_visible()
    table.press_twice(stock, apart=0.2)
    expect(table.page.locator("#menu")).to_be_hidden()
    expect(table.page.locator("#move-count")).to_have_text("0")


def test_a_pause_covers_the_cards_and_stops_the_clock_even_through_a_reload(table):
    table.page.clock.install()
    table.open("yukon", 2, ["t4-f"]).page.clock.run_for(20_000)
    point = table.point(table.card("AD"))
    table.page.keyboard.press("p")
    table.page.clock.run_for(120_000)
    table.page.reload()
    expect(table.card("AD")).to_be_hidden()
    table.page.mouse.click(*point)
    table.page.keyboard.press("u")
    table.button("Resume").click()
    table.drag("t4-f")
    assert 20_000 <= int(table.board.get_attribute("data-clock")) < 60_000


def test_cards_go_home_in_one_step_by_the_felt_the_button_and_a_key(table):
    page = table.open("yukon", 2).page
    for send, cards in [
        (lambda: page.mouse.click(20, 700, button="right"), 2),
        (lambda: page.mouse.dblclick(20, 700), 2),
        (table.button("Send home").click, 3),
        (lambda: page.keyboard.press("a"), 3),
    ]:
        send()
        table.expect_move_count(cards)
        page.keyboard.press("u")
        table.expect_move_count(0)


def test_the_menu_opens_without_scripts(new_table):
    page = new_table(java_script_enabled=False).page
    page.goto("/play/yukon/2")
    page.get_by_role("link", name="Menu").click()
    page.get_by_role("link", name="Rules and advice").click()
    expect(page).to_have_url(re.compile("/rules/yukon"))


def test_an_export_from_an_app_on_the_home_screen_goes_to_the_share_sheet(table):
    table.page.add_init_script(
        """navigator.standalone = true;
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.shared = await files[0].text(); };"""
    )
    table.open("yukon", 2, ["t4-f"]).page.goto("/me")
    table.page.get_by_role("link", name="Export").click()
    assert "t4-f" in table.page.wait_for_function("() => window.shared").json_value()
    expect(table.page).to_have_url("/me")

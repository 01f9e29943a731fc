from playwright.sync_api import expect

from tests.support.table import PHONE


def from_menu(table, name):
    table.button("Menu").click()
    table.page.get_by_role("link", name=name).click()


def test_settings_are_kept_and_change_the_table(new_table):
    table = new_table(PHONE).open("russian", 2)
    black = table.card("7C").evaluate("(card) => getComputedStyle(card).color")
    from_menu(table, "Settings")
    for label in ("Dark", "Left-handed layout", "Hide the timer and move counts", "Russian Solitaire"):
        table.page.get_by_label(label).check()
    table.button("Save").click()
    expect(table.page).to_have_url("/play/russian/2")
    expect(table.page.locator("html")).to_have_css("color-scheme", "dark")
    expect(table.page.locator("#clock")).to_be_hidden()
    expect(table.card("7C")).not_to_have_css("color", black)
    assert max(table.at("f1").bounding_box()["x"], table.button("Undo").bounding_box()["x"]) < PHONE[0] / 2
    expect(table.open("yukon", 2, ["t4-f"]).card("7C")).to_have_css("color", black)
    table.page.goto("/")
    expect(table.page.get_by_text("1 move")).to_be_hidden()


def test_the_rules_and_the_other_language_are_reached_without_losing_the_game(table):
    table.open("yukon", 2).drag("t4-f")
    from_menu(table, "Rules and advice")
    table.button("Norsk").click()
    table.page.get_by_role("link", name="Tilbake til spillet").first.click()
    expect(table.page.get_by_role("button", name="Spar ess")).to_have_attribute("data-pile", "f1")

"""Gestures that look like a tap on a card, and are not meant as one."""

import pytest
from playwright.sync_api import expect

from tests.support.table import PHONE


def move_count(table):
    return table.page.locator("#move-count")


def middle(table, element):
    box = table.box(element)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_a_link(table, address, point):
    """Follow a link that lies at the point, and stop the clock so that the next click comes at once."""
    table.page.goto("/settings")
    table.page.evaluate(
        """([href, [x, y]]) => {
          const link = Object.assign(document.createElement("a"), { href, textContent: "Play" });
          Object.assign(link.style, { position: "fixed", left: `${x - 10}px`, top: `${y - 10}px` });
          document.body.append(link);
        }""",
        [address, point],
    )
    table.page.clock.set_fixed_time(1_800_000_000)
    table.page.mouse.click(*point)
    table.page.wait_for_url(f"**{address}")


def test_a_double_click_that_opens_a_game_plays_nothing_in_it(table):
    target = table.open("freecell", 1).point(table.card("6H"))
    click_a_link(table, "/play/freecell/1", target)
    table.page.locator("[data-ui-ready]").wait_for()
    table.page.mouse.click(*target)
    expect(move_count(table)).to_have_text("0")


def test_a_double_click_that_opens_a_game_presses_no_button_in_it(table):
    undo = table.open("yukon", 2, ["t4-f"]).button("Undo")
    click_a_link(table, "/play/yukon/2", middle(table, undo))
    undo.click()
    table.shows("AS", "f1")
    table.page.clock.set_fixed_time(1_800_000_001)
    undo.click()
    table.shows("AS", "t4")


def test_a_double_click_that_opens_a_form_chooses_nothing_in_it(table):
    table.page.goto("/settings/looks")
    choice = table.page.locator("#looks label:has(input:not(:checked))").first
    value = choice.locator("input").get_attribute("value")
    click_a_link(table, "/settings/looks", middle(table, choice))
    choice.click()
    expect(table.page.locator(f'#looks input[value="{value}"]').first).not_to_be_checked()


# It puts the page's content in afresh, so that the answer does not depend on how long loading took.
POINTER_EVENTS_AT_FIRST = """(link) => {
  document.body.append(link.closest("main"));
  return getComputedStyle(link).pointerEvents;
}"""


def test_a_page_takes_no_click_in_its_first_moment(new_table):
    page = new_table(reduced_motion="reduce").page
    page.goto("/")
    link = page.locator('main a[href$="/play/yukon"]').first
    assert link.evaluate(POINTER_EVENTS_AT_FIRST) == "none"
    link.click()
    page.wait_for_url("**/play/yukon/*")


@pytest.mark.parametrize("size", [(844, 340), (1366, 650), PHONE], ids=str)
def test_a_refusal_moves_no_card_from_under_the_finger(new_table, size):
    table = new_table(size, reduced_motion="reduce").open("beleaguered-castle", 4)
    before = table.spots()
    table.press(table.at("t1", 2))
    table.told("only move one uncovered card")
    assert table.spots() == before


def test_a_click_for_a_card_that_automatic_play_has_just_taken_plays_nothing(new_table):
    table = new_table(reduced_motion="reduce")
    table.page.request.post("/settings", form={"whole_form": "yes", "autoplay": "on"})
    table.open("yukon", 2)
    first, second = table.point(table.card("AS")), table.point(table.card("AD"))
    table.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    table.page.mouse.click(*first)
    table.page.mouse.click(*second)
    expect(move_count(table)).to_have_text("2")


def test_two_fingers_are_no_tap(new_table):
    table = new_table(PHONE, has_touch=True).open("freecell", 1)
    x, y = table.point(table.card("6H"))
    fingers = [{"x": x, "y": y, "id": 1}, {"x": 180, "y": 480, "id": 2}]
    device = table.page.context.new_cdp_session(table.page)
    for kind, points in (("touchStart", fingers[:1]), ("touchStart", fingers), ("touchEnd", [])):
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(move_count(table)).to_have_text("0")


def test_escape_cancels_a_press_and_space_after_a_pause_plays_no_card(table):
    page = table.open("freecell", 1).page
    table.button("Pause the game").click()
    table.button("Resume").click()
    page.keyboard.press("Space")
    table.button("Resume").click()
    page.mouse.move(*table.point(table.card("6S")))
    page.mouse.down()
    page.keyboard.press("Escape")
    page.mouse.up()
    expect(move_count(table)).to_have_text("0")

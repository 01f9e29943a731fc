"""Gestures that look like a tap on a card, and are not meant as one."""

import pytest
from playwright.sync_api import expect

from tests.support.table import PHONE


def move_count(table):
    return table.page.locator("#move-count")


def test_a_double_click_that_opens_a_game_plays_nothing_in_it(table):
    target = table.open("freecell", 1).point(table.card("6H"))
    table.page.goto("/settings")
    table.page.evaluate(
        """([x, y]) => {
          const link = Object.assign(document.createElement("a"), { href: "/play/freecell/1", textContent: "Play" });
          Object.assign(link.style, { position: "fixed", left: `${x - 10}px`, top: `${y - 10}px` });
          document.body.append(link);
        }""",
        target,
    )
    table.page.clock.set_fixed_time(1_800_000_000)
    table.page.mouse.click(*target)
    table.page.locator("[data-ui-ready]").wait_for()
    table.page.mouse.click(*target)
    expect(move_count(table)).to_have_text("0")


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

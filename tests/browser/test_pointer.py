"""Yukon deal 2 opens with 8D alone in column 1, and AD under AS at the end of column 4."""

import pytest
from playwright.sync_api import expect


def corner(element):
    box = element.bounding_box()
    return pytest.approx((box["x"], box["y"]), abs=1.5)


def test_a_dragged_group_keeps_its_grab_offset_and_lights_its_targets(table):
    table.open("yukon", 2)
    lead, last = table.card("7C").bounding_box(), table.card("KH").bounding_box()
    table.page.mouse.move(lead["x"] + 20, lead["y"] + 10)
    table.page.mouse.down()
    table.page.mouse.move(lead["x"] + 320, lead["y"] + 260)
    assert corner(table.card("7C")) == (lead["x"] + 300, lead["y"] + 250)
    assert corner(table.card("KH")) == (last["x"] + 300, last["y"] + 250)
    expect(table.page.locator("[data-ui-target]")).to_have_attribute("data-card", "8D")


def test_a_drop_that_mostly_covers_an_illegal_pile_lands_on_the_legal_one_it_overlaps(table):
    table.open("yukon", 2).carry(table.card("7S"), table.card("8D"), off=(0.8, 0))
    expect(table.card("7S")).to_have_attribute("data-pile", "t1")


def test_an_ace_dropped_on_any_foundation_finds_its_place(table):
    table.open("yukon", 2).carry(table.card("AS"), table.at("f4"))
    expect(table.card("AS")).to_have_attribute("data-pile", "f1")


def test_an_illegal_drop_slides_back_with_the_rule(table):
    before = table.open("yukon", 2).card("7D").bounding_box()
    table.carry(table.card("7D"), table.card("8D"))
    expect(table.page.locator("#toast")).to_contain_text("the colours must alternate")
    table.rest()
    assert table.card("7D").bounding_box() == before


def test_a_legal_drop_shows_before_the_server_answers(table):
    table.open("yukon", 2).page.route("**/move", lambda route: None)
    table.carry(table.card("AS"), table.at("f1"), off=(-0.3, 0.2))
    table.rest()
    home = table.at("f1").bounding_box()
    assert corner(table.card("AS")) == (home["x"], home["y"])
    expect(table.board).to_have_attribute("data-revision", "0")


def test_a_double_click_on_a_card_with_one_move_plays_only_that(table):
    table.open("yukon", 2).page.mouse.dblclick(*table.point(table.card("AS")), delay=120)
    table.expect_move_count(1)
    table.page.wait_for_timeout(300)
    expect(table.card("AD")).to_have_attribute("data-pile", "t4")


def test_a_card_with_several_moves_waits_for_a_second_click(table):
    table.open("yukon", 14).press(table.card("AC"))
    expect(table.page.locator("[data-ui-target]")).to_have_count(2)
    expect(table.board).to_have_attribute("data-revision", "0")
    table.press(table.card("2D"))
    expect(table.card("AC")).to_have_attribute("data-pile", "t5")


def test_a_double_click_takes_the_foundation(table):
    table.open("yukon", 14).card("AC").dblclick()
    expect(table.card("AC")).to_have_attribute("data-pile", "f3")


def test_a_card_with_no_move_says_so(table):
    table.open("yukon", 2).press(table.card("KH"))
    expect(table.page.locator("#toast")).to_contain_text("no move")

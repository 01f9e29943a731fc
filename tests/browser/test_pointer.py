"""Yukon deal 2 opens with 8D alone in column 1, and AD under AS at the end of column 4."""

import pytest
from playwright.sync_api import expect

from app.rules import GAMES, History, Move, legal_moves
from tests.support.table import PHONE
from tests.support.wins import winning_line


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


@pytest.mark.parametrize(("apart", "moves"), [(0.15, 1), (0.29, 1), (0.33, 2), (0.4, 2)])
def test_a_second_click_plays_the_card_beneath_only_after_300_ms(new_table, apart, moves):
    table = new_table(reduced_motion="reduce").open("yukon", 2)
    table.press_twice(table.point(table.card("AS")), apart)
    table.expect_all_sent()
    expect(table.board).to_have_attribute("data-move-count", str(moves))


def test_a_card_with_several_moves_waits_for_a_second_click(table):
    table.open("beleaguered-castle", 4).press(table.card("8S"))
    expect(table.page.locator("[data-ui-target]")).to_have_count(2)
    expect(table.board).to_have_attribute("data-revision", "0")


def test_one_tap_sends_an_ace_home_though_it_fits_on_a_two(table):
    table.open("yukon", 14).press(table.card("AC"))
    expect(table.card("AC")).to_have_attribute("data-pile", "f3")


def test_a_click_on_a_wrong_target_gives_the_rule_and_moves_nothing(table):
    table.open("beleaguered-castle", 4).press(table.card("8S"))
    table.press(table.card("6H"))
    table.told("Eight of spades cannot go on six of hearts")
    expect(table.page.locator("#move-count")).to_have_text("0")


def test_a_card_put_back_askew_stays(table):
    start = table.open("klondike", 16).point(table.card("2S"))
    table.page.mouse.move(*start)
    table.page.mouse.down()
    table.page.mouse.move(start[0], start[1] + 300)
    expect(table.card("3H")).to_have_attribute("data-ui-target", "")
    table.page.mouse.move(start[0] + 14, start[1] + 36)
    table.page.mouse.up()
    expect(table.page.locator("[data-ui-dragged]")).to_have_count(0)
    expect(table.page.locator("#move-count")).to_have_text("0")


@pytest.mark.parametrize(
    ("game", "code", "why"),
    [("yukon", "KH", "It needs an empty column"), ("beleaguered-castle", "TS", "only move one uncovered card")],
)
def test_a_card_with_no_move_says_why(table, game, code, why):
    table.open(game, 2).press(table.card(code))
    table.told(why)


def test_a_drag_that_begins_while_a_finished_run_flies_home_is_played(table):
    deal, line = winning_line("spider-1")
    history = History.start(GAMES["spider-1"], deal)
    while not any(history.play(line[history.cursor]).position.foundations):
        history = history.play(line[history.cursor])
    finishing = line[history.cursor]
    after = history.play(finishing).position
    untouched = [name for name in after.game.column_names if name not in finishing.replace("x", "-").split("-")]
    move = next(move for move in legal_moves(after) if {move.source, move.target} <= set(untouched))
    table.open("spider-1", deal, history.steps)
    card, onto = (table.point(end) for end in table.ends(move))

    table.carry(*table.ends(Move.parse(finishing)))
    table.page.mouse.move(*card)
    table.page.mouse.down()
    table.page.mouse.move(*onto)
    table.page.mouse.up()
    expect(table.board).to_have_attribute("data-step", str(move))


def marked(table, name):
    return table.page.locator(f"[data-ui-{name}]")


def test_hovering_marks_the_matching_cards_and_is_no_help(table):
    page = table.open("yukon", 2).page
    page.mouse.move(*table.point(table.card("8H")))
    expect(marked(table, "base")).to_have_attribute("data-card", "9S")
    assert sorted(marked(table, "rider").evaluate_all("(all) => all.map((card) => card.dataset.card)")) == ["7C", "7S"]
    page.mouse.move(*table.point(table.at("f4")))
    expect(marked(table, "rider")).to_have_attribute("data-card", "AD")
    page.mouse.move(20, 700)
    expect(marked(table, "rider")).to_have_count(0)
    assert page.request.get("/me/export").json()["games"] == []

    page.request.post("/settings", form={"whole_form": "yes", "hide_matches": "on"})
    table.open("yukon", 2).page.mouse.move(*table.point(table.card("8H")))
    page.wait_for_timeout(400)
    expect(marked(table, "base")).to_have_count(0)


def test_holding_a_card_marks_its_matches_and_does_not_play_it(new_table):
    table = new_table(PHONE, has_touch=True).open("yukon", 2)
    point = table.point(table.card("7S"))
    table.swipe(point, point, hold=700)
    expect(marked(table, "base")).to_have_count(2)
    expect(table.page.locator("#move-count")).to_have_text("0")

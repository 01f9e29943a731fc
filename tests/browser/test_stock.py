import re

from playwright.sync_api import expect

from app.rules import GAMES, History
from tests.support.wins import winning_line


def test_draw_three_counts_down_fans_the_waste_and_turns_over(table):
    table.open("klondike-3", 1, ["deal"]).drag("deal")
    expect(table.at("s")).to_have_text("18")
    assert [table.point(table.at("w", index)) is not None for index in range(6)] == [False] * 3 + [True] * 3
    for _ in range(6):
        table.drag("deal")
    expect(table.at("s")).to_have_accessible_name("Stock, empty. Turn the waste over")
    expect(table.at("s").locator("svg")).to_be_visible()
    table.drag("deal")
    expect(table.at("s")).to_have_text("24")


def test_a_double_click_deals_one_row_in_spider(table):
    table.open("spider", 1).at("s").dblclick()
    table.expect_move_count(1)
    expect(table.at("s")).to_have_text("40")


def test_spider_says_why_it_will_not_deal(table):
    deal, line = winning_line("spider-1")
    history = History.start(GAMES["spider-1"], deal)
    while all(history.position.columns):
        history = history.play(line[history.cursor])
    assert history.position["s"]
    table.open("spider-1", deal, history.steps).at("s").click()
    expect(table.page.locator("#toast")).to_contain_text("Fill every empty column")


def test_the_suit_count_is_chosen_at_the_table_and_is_in_the_link(table):
    table.open("spider", 1).page.get_by_role("link", name="2 suits").click()
    expect(table.page).to_have_url(re.compile(r"/play/spider-2/\d+$"))

import pytest
from playwright.sync_api import expect

from app.rules import DEAL, GAMES, HOME, History, Move
from app.web.text.language import load_language
from app.web.text.names import Names, sentence
from tests.support.accessibility import violations
from tests.support.table import DESKTOP, PHONE
from tests.support.wins import line_to_finish, winning_line

NAMES = Names(load_language("en"))


def press_until(page, key, name):
    """Press a key until the focus is on something with this spoken name."""
    for _ in range(30):
        if f'"{name}' in page.locator(":focus").aria_snapshot().splitlines()[0]:
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reached {name}")


@pytest.mark.exhaustive
def test_a_deal_is_won_by_keys_and_spoken_names_alone(new_table):
    deal, line = line_to_finish("russian")
    page = new_table(reduced_motion="reduce").open("russian", deal).page
    history = History.start(GAMES["russian"], deal)
    page.keyboard.press("ArrowRight")
    for move in map(Move.parse, line):
        assert move != DEAL
        card = history.position[move.source][-move.size]
        page.keyboard.press(move.source[1:])
        press_until(page, "ArrowUp", sentence(NAMES.card(card)))
        page.keyboard.press("Enter")
        if move.target == HOME:
            page.keyboard.press("f")
        else:
            onto = history.position[move.target][-1:]
            arrow = "ArrowRight" if move.target > move.source else "ArrowLeft"
            press_until(page, arrow, sentence(NAMES.card(*onto)) if onto else f"Column {move.target[1:]}, empty")
            page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text(NAMES.move(history.position, move))
        history = history.play(move)
    page.keyboard.press("Tab")
    press_until(page, "Tab", "Finish")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("You won!")
    expect(page.get_by_role("link", name="Next deal")).to_be_focused()


def test_a_column_is_in_order_for_a_screen_reader_and_can_be_read_out(table):
    page = table.open("yukon", 2).page
    spoken = ["Four of spades", "Seven of clubs", "Nine of spades", "Two of hearts", "King of hearts"]
    tree = page.get_by_role("group", name="Column 2, 6 cards, 1 face down").aria_snapshot()
    assert [line.split('"')[1] for line in tree.splitlines()[1:]] == spoken
    for key in ("ArrowDown", "2", "r"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_have_text(f"Column 2, 6 cards, 1 face down: {', '.join(spoken)}")


def test_moves_turned_cards_and_refusals_are_announced(table):
    page = table.open("yukon", 2).page
    for keys, said in [
        ("ArrowDown 3 Enter", "Seven of diamonds. Picked up."),
        ("Escape", "Put back."),
        ("Enter 1 Enter", "the colours must alternate"),
        (
            "5 ArrowUp ArrowUp ArrowUp ArrowUp t Enter",
            "Seven of spades and 4 more cards to column 1. Revealed: nine of clubs.",
        ),
        ("Control+z", "Undone: Seven of spades"),
        ("Control+y", "Revealed: nine of clubs."),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        expect(page.get_by_role("status")).to_contain_text(said)
    expect(page.locator("#felt > :focus")).to_have_count(1)


def test_keys_work_after_a_click(table):
    table.open("yukon", 2).click("t4-f")
    table.page.keyboard.press("u")
    table.expect_move_count(0)


def test_question_mark_lists_the_keys(table):
    table.open("yukon", 2).page.keyboard.press("?")
    expect(table.page.get_by_role("dialog", name="Keyboard")).to_be_visible()
    assert violations(table.page) == []
    table.page.keyboard.press("Escape")
    expect(table.page.get_by_role("dialog")).to_be_hidden()


def test_with_reduced_motion_nothing_glides_and_the_moved_cards_stay_marked(new_table):
    table = new_table(reduced_motion="reduce").open("yukon", 2)
    table.press(table.card("AS"))
    assert table.page.evaluate("document.getAnimations().length") == 0
    table.expect_move_count(1)
    table.page.reload()
    expect(table.page.locator("[data-moved]")).to_have_attribute("data-card", "AS")


def test_red_and_black_differ_in_greyscale(table):
    table.open("yukon", 2)
    grey = """(card) => {
      const [r, g, b] = getComputedStyle(card).color.match(/\\d+/g).map((part) => (part / 255) ** 2.2);
      return .2126 * r + .7152 * g + .0722 * b + .05;
    }"""
    assert table.card("8D").evaluate(grey) / table.card("AS").evaluate(grey) > 3


@pytest.mark.parametrize(
    ("size", "theme", "locale"),
    [(DESKTOP, "light", "en"), pytest.param(PHONE, "dark", "nb", marks=pytest.mark.exhaustive)],
)
def test_axe_finds_nothing(new_table, size, theme, locale):
    table = new_table(size, color_scheme=theme, locale=locale, reduced_motion="reduce")
    for game in ("beleaguered-castle", "klondike-3", "freecell", "spider"):
        assert violations(table.open(game, 7).page) == [], game
    table.page.locator("#open-menu").click()
    assert violations(table.page) == []
    assert violations(table.open("yukon", *winning_line("yukon")).page) == []
    table.open("yukon", 2, ["t4-f"])
    for path in ("/", "/rules/yukon", "/rules/spider", "/settings", "/play/poker/1"):
        table.page.goto(path)
        assert violations(table.page) == [], path

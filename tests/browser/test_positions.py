import pytest
from playwright.sync_api import expect

from app.play.puzzles.labelling import solution_from
from app.rules import GAMES, History, deal
from app.rules.setup_codes import decode_setup, setup_from
from app.solver.budget import NEVER_CANCELLED
from app.web.text.language import load_language
from app.web.text.names import Names, sentence
from tests.support.accessibility import violations
from tests.support.setups import a_puzzle, traps_in
from tests.support.table import PHONE

NAMES = Names(load_language("en"))
OPENING = deal(GAMES["freecell"], 2)
TAP_ALL = """(cards) => cards.forEach((code) => document.querySelector(`.palette [data-face="${code}"]`).click())"""


def tap_card(page, code):
    page.get_by_role("button", name=sentence(NAMES.cards[code]), exact=True).tap()


def press_play(table, game_id):
    """Press Play, and give the setup that the table opens with."""
    table.button("Play").click()
    table.page.locator("[data-ui-ready]").wait_for()
    setup = decode_setup(GAMES[game_id], table.page.url.rpartition("/")[2])
    table.history = History.start(GAMES[game_id], setup)
    return setup


def test_a_freecell_board_is_laid_out_on_a_phone_and_won_by_hints(new_table):
    table = new_table(PHONE, has_touch=True, reduced_motion="reduce")
    page = table.page
    page.goto("/boards?game=freecell")
    table.button("Lay it out by hand").click()
    for card in [card for column in OPENING.columns for card in column][:-1]:
        tap_card(page, card)
    expect(page.locator("#status")).to_contain_text("The last card was filled in.")
    assert violations(page) == []
    assert page.evaluate("document.querySelector('#editor footer').scrollWidth <= innerWidth")
    assert press_play(table, "freecell").position == OPENING

    while not page.locator("#finish").count():
        moves = table.history.move_count
        page.keyboard.press("h")
        expect(table.board).to_have_attribute("data-verdict", "winnable")
        if table.board.get_attribute("data-arrow") is None:
            page.keyboard.press("h")
        table.click(page.locator("#board[data-arrow]").get_attribute("data-arrow"))
        assert table.history.move_count == moves + 1 < 150
    page.locator("#finish").click()
    expect(page.locator("#won")).to_be_visible()


def test_a_board_is_typed_row_by_row_put_right_and_kept_through_a_reload(table):
    page = table.page
    page.goto("/boards/editor?game=freecell")
    page.get_by_label("Where the next card goes").select_option("rows")
    rows = [column[depth] for depth in range(7) for column in OPENING.columns if depth < len(column)]
    page.keyboard.type(" ".join(rows[:9]).lower().replace("t", "10"))
    page.keyboard.type(rows[0])
    expect(page.locator("#status")).to_have_text("That card is on the table already.")
    page.keyboard.type(rows[20])
    page.keyboard.press("Control+z")
    table.button("Play").click()
    expect(page.locator("#problems")).to_contain_text("43 cards are missing")

    page.reload()
    page.get_by_label("Where the next card goes").select_option("rows")
    page.keyboard.type("".join(rows[9:-1]))
    assert press_play(table, "freecell").position == OPENING


def test_a_game_in_progress_is_laid_out_with_its_foundations_and_its_last_card(table):
    page = table.page
    page.goto("/boards/editor?game=freecell")
    page.get_by_role("button", name="Spades foundation").click()
    page.keyboard.type("qs kh kc jd")
    page.get_by_role("button", name="Column 3").click()
    page.keyboard.type("qd\nkd")
    expect(page.locator("#status")).to_contain_text("One card is left.")
    page.get_by_role("button", name="Cell 2").click()
    assert str(press_play(table, "freecell").position).startswith("t3: QD | t4: KD | c2: KS | f1: AS")


def test_a_typed_board_lasts_through_back_and_goes_on_to_the_editor(table):
    page = table.page
    text = "\n".join(map(" ".join, OPENING.columns))
    page.goto("/boards")
    page.get_by_label("Game").select_option("freecell")
    expect(page.locator("#example")).to_contain_text("FreeCell, deal 1")
    page.get_by_label("Or type or paste the cards").fill(text)
    assert press_play(table, "freecell").position == OPENING
    table.told("read with a column on each line")
    page.go_back()
    expect(page.get_by_label("Or type or paste the cards")).to_have_value(text)
    table.button("Lay it out by hand").click()
    expect(page.locator("#layout .chip[data-face]")).to_have_count(52)


def test_back_leads_to_a_board_that_was_put_right_after_a_refusal(table):
    page = table.page
    field = page.get_by_label("Or type or paste the cards")
    text = "\n".join(map(" ".join, OPENING.columns))
    page.goto("/boards?game=freecell")
    field.fill("hello")
    field.evaluate("field => field.form.requestSubmit()")
    expect(page.locator("#problem")).to_be_visible()
    field.fill(text)
    press_play(table, "freecell")
    page.go_back()
    expect(field).to_have_value(text)
    expect(page.get_by_label("Game")).to_have_value("freecell")


def test_the_table_asks_for_each_unknown_card_as_it_turns_up(new_table):
    table = new_table(PHONE, has_touch=True, reduced_motion="reduce")
    page = table.page
    page.goto("/boards/editor?game=klondike-3")
    page.evaluate(TAP_ALL, [column[-1] for column in deal(GAMES["klondike-3"], 2).columns])
    assert len(press_play(table, "klondike-3").made_up) == 45

    table.press(table.stock())
    for code, question in (("AC", "which card turned up?"), ("4H", "under the A♣"), ("2C", "under the 4♥")):
        expect(page.locator("#naming #advice-text")).to_contain_text(question)
        page.wait_for_timeout(650)
        tap_card(page, code)
    table.shows("2C", "w")
    page.wait_for_timeout(650)
    table.button("Wrong card?").tap()
    expect(page.locator("#felt [data-unnamed]:not([data-ui-face])")).to_have_count(3)
    assert violations(page) == []
    for typed, code in (("ac", "AC"), ("4h 6s", "6S")):
        page.keyboard.type(f"{typed}\n")
        table.shows(code, "w")
    assert not page.url.endswith("/name")
    table.press(table.card("AC"))
    table.shows("AC", "f3")


def test_a_puzzle_is_solved_after_one_wrong_try(new_table):
    puzzle = a_puzzle("yukon")
    table = new_table(PHONE, has_touch=True, reduced_motion="reduce").open("yukon", puzzle)
    advice = table.page.locator("#advice")
    expect(advice).to_contain_text("Find the way that wins.")
    for card in table.page.locator("[data-shows]").all():
        expect(card.locator("svg")).to_be_visible()
    assert violations(table.page) == []

    table.drag(traps_in(puzzle)[0])
    expect(advice).to_contain_text("That loses:")
    table.button("Try again").tap()
    table.history = table.history.undo()
    table.expect_move_count(0)
    for stride in solution_from(puzzle.position, NEVER_CANCELLED):
        table.drag(str(stride.move))
    expect(advice).to_contain_text("Solved!")
    expect(advice).to_contain_text("You have solved 1 puzzle.")
    table.page.get_by_role("link", name="Next puzzle").click()
    expect(advice).to_contain_text("Find the way that wins.")


@pytest.mark.exhaustive
def test_a_position_is_shared_from_a_review_and_its_pages_are_accessible(table, server):
    page = table.open("freecell", 2, ["t1-f", "t1-c1"]).page
    page.goto("/review/freecell/2")
    page.keyboard.press("ArrowLeft")
    expect(table.board).to_have_attribute("data-cursor", "1")
    table.button("Position").click()
    expect(page.get_by_label("Link")).to_have_value(
        f"{server}/play/freecell/{setup_from(table.history.undo().position)}"
    )
    expect(page.get_by_label("As text")).to_contain_text("Foundations: H-0 C-0 D-0 S-A")
    assert violations(page) == []
    for address in ("/boards", "/puzzles", "/boards/editor?game=pyramid"):
        page.goto(address)
        assert violations(page) == []

from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.table import PHONE
from tests.support.wins import line_to_a_loss, line_to_finish


def ask(table, question):
    table.button("Menu").click()
    table.page.locator("#menu").get_by_text(question, exact=True).click()


def test_a_winnable_deal_is_lost_rewound_and_won(new_table):
    deal, line, blunder = line_to_a_loss("russian")
    table = new_table(PHONE, has_touch=True, reduced_motion="reduce").open("russian", deal, line[:blunder])
    for move in line[blunder:]:
        table.drag(move)
    ask(table, "Can I still win?")
    expect(table.board).to_have_attribute("data-verdict", "unwinnable")
    table.button("Where did I lose it?").tap()
    expect(table.page.locator("#advice")).to_contain_text(f"Move {blunder + 1} lost the game")
    expect(table.page.locator("[data-ui-hinted]")).to_have_count(2)
    expect(table.page.locator("[data-ui-lost]")).to_have_count(2)
    assert violations(table.page) == []
    table.history = table.history.at(blunder)
    while not table.button("Finish").count():
        table.button("Hint").tap()
        table.drag(
            table.page.wait_for_selector("#table:not([data-ui-thinking]) #board[data-hint]").get_attribute("data-hint")
        )
    table.button("Finish").tap()
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_a_hint_by_keyboard_is_spoken(table):
    table.open("yukon", 2).page.keyboard.press("ArrowDown")
    table.page.keyboard.press("h")
    expect(table.page.get_by_role("status")).to_contain_text("It frees the ace of diamonds.")


def test_show_me_plays_pauses_steps_and_hands_over(table):
    ask(table.open("klondike", 105), "Show me")
    table.expect_move_count(2)
    table.button("Pause").click()
    table.page.wait_for_timeout(1000)
    count = int(table.board.get_attribute("data-move-count"))
    table.button("Step").click()
    table.expect_move_count(count + 1)
    table.button("Take over").click()
    expect(table.page.locator("#advice")).to_have_count(0)
    table.page.wait_for_timeout(1000)
    expect(table.board).to_have_attribute("data-move-count", str(count + 1))


def test_the_verdict_after_every_move_comes_by_itself_and_holds_up_nothing(table):
    table.page.request.post("/settings", form={"whole_form": "yes", "always_check": "on"})
    held = []
    table.open("yukon", 2).page.route("**/check", lambda route: held.append(route), times=1)
    with table.page.expect_request("**/check"):
        table.drag("t4-f")
    table.drag("t4-f")
    held[0].continue_()
    expect(table.page.locator("#advice")).to_have_text("You can still win.")
    expect(table.board).to_have_attribute("data-move-count", "2")


def test_a_review_is_stepped_through_and_taken_over(table):
    deal, line = line_to_finish("russian")
    ask(table.open("russian", deal, line[:6]), "Review")
    expect(table.board).to_have_attribute("data-cursor", "6")
    assert violations(table.page) == []
    table.page.get_by_role("link", name="Start").click()
    for _ in range(3):
        table.page.keyboard.press("ArrowRight")
    expect(table.board).to_have_attribute("data-cursor", "3")
    table.button("Take over").click()
    expect(table.board).to_have_attribute("data-move-count", "3")

import pytest
from playwright.sync_api import expect

from app.rules import can_finish
from app.solver import Budget, solve
from tests.support.accessibility import violations
from tests.support.table import PHONE
from tests.support.wins import RIGHT_KING, WRONG_KING_DEAL, WRONG_KING_LINE, line_to_a_loss, line_to_finish


def ask(table, question):
    table.button("Menu").click()
    table.page.locator("#menu").get_by_text(question, exact=True).click()


def test_a_winnable_deal_is_lost_and_rewound(new_table):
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
    expect(table.page.locator("#arrows path")).to_have_count(4)


def test_a_known_mistake_is_found_in_the_review_tried_again_and_won(new_table):
    table = new_table(PHONE, has_touch=True, reduced_motion="reduce")
    table.open("yukon", WRONG_KING_DEAL, WRONG_KING_LINE[:-1]).drag(WRONG_KING_LINE[-1])
    ask(table, "Review")
    table.button("Show analysis").tap()
    table.page.get_by_role("link", name="Blocked").tap()
    expect(table.page.locator("#advice")).to_contain_text("can never be reached")
    expect(table.card("3S")).to_have_attribute("data-ui-lost", "")
    table.page.get_by_role("link", name=f"Mistake move {len(WRONG_KING_LINE)}").tap()
    expect(table.page.locator("#advice")).to_contain_text("Mistake: king of clubs to an empty column.")
    assert violations(table.page) == []

    table.button("Try again").tap()
    expect(table.page.locator("#advice")).to_contain_text("Look for a better move.")
    table.page.locator("[data-ui-ready]").wait_for()
    table.history = table.history.at(len(WRONG_KING_LINE) - 1)
    table.drag(RIGHT_KING)
    expect(table.page.get_by_role("status")).to_contain_text("That is a better move.")
    table.button("Hint").tap()
    table.drag(table.page.wait_for_selector("#board[data-hint]").get_attribute("data-hint"))

    # The long middle of the game is played as a script would, since other tests drag whole games.
    revision = int(table.board.get_attribute("data-revision"))
    for move in solve(table.history.position, Budget(None, 200_000), short=True).moves:
        if can_finish(table.history.position):
            break
        form = {"revision": revision, "move": str(move)}
        assert table.page.request.post(f"/play/yukon/{WRONG_KING_DEAL}/move", form=form, max_redirects=0).status == 303
        table.history = table.history.play(move)
        revision += 1
    table.page.reload()
    table.button("Finish").tap()
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_a_hint_by_keyboard_is_spoken_marked_drawn_and_played_through_its_draws(new_table):
    table = new_table(reduced_motion="reduce").open("klondike", 68)
    table.page.keyboard.press("h")
    expect(table.page.get_by_role("status")).to_contain_text("ace of hearts")
    expect(table.page.locator("[data-ui-hinted]")).to_have_id("ps")
    # The second half of a double click lands on "Play it".
    table.button("Which move?").dblclick(delay=100)
    expect(table.page.get_by_role("status")).to_contain_text("Draw until the ace of hearts shows.")
    table.page.wait_for_timeout(600)
    expect(table.board).to_have_attribute("data-move-count", "0")
    table.button("Play it").click()
    expect(table.page.get_by_role("status")).to_contain_text("Put the ace of hearts on its foundation.")
    expect(table.page.locator("#arrows")).to_be_visible()
    table.page.wait_for_timeout(500)
    expect(table.board).to_have_attribute("data-move-count", "3")


def test_show_me_plays_pauses_steps_and_hands_over(table):
    ask(table.open("klondike", 105), "Show me")
    table.button("Speed 1\N{MULTIPLICATION SIGN}").click()
    table.button("Speed 2\N{MULTIPLICATION SIGN}").click()
    table.page.wait_for_function("() => document.getElementById('board').dataset.moveCount >= 2")
    # The menu covers the table for only a moment, and that is enough to pause it.
    table.button("Menu").click()
    table.page.keyboard.press("Escape")
    expect(table.button("Play")).to_be_visible()
    expect(table.button("Speed 4\N{MULTIPLICATION SIGN}")).to_be_visible()
    table.page.wait_for_timeout(700)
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


def test_the_verdict_after_every_move_leaves_a_second_try_alone(table):
    table.page.request.post("/settings", form={"whole_form": "yes", "always_check": "on"})
    table.open("yukon", WRONG_KING_DEAL, WRONG_KING_LINE)
    table.page.request.post(f"/review/yukon/{WRONG_KING_DEAL}/again", form={"cursor": len(WRONG_KING_LINE) - 1})
    table.page.reload()
    table.page.locator("[data-ui-ready]").wait_for()
    table.history = table.history.undo()
    table.drag(RIGHT_KING)
    expect(table.page.locator("#advice")).to_contain_text("That is a better move.")
    table.page.wait_for_timeout(500)
    expect(table.page.locator("#advice")).to_have_attribute("data-kind", "trial")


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


@pytest.mark.parametrize("newcomer", ["#ask-rewind", "#advice .close"])
def test_the_second_half_of_a_double_click_presses_no_button_that_has_taken_the_first_ones_place(table, newcomer):
    table.open("yukon", WRONG_KING_DEAL, WRONG_KING_LINE).button("Hint").click()
    table.button("Which move?").click()
    expect(table.button("Play it")).to_be_visible()
    table.page.locator(newcomer).hover()
    table.page.mouse.down(click_count=2)
    table.page.mouse.up(click_count=2)
    table.page.wait_for_timeout(500)
    expect(table.button("Play it")).to_be_visible()
    expect(table.board).to_have_attribute("data-move-count", str(len(WRONG_KING_LINE)))


# It puts the button on the page afresh, so that the answer does not depend on how long loading took.
IS_HIT_AT_ONCE = """(button) => {
  button.parentNode.insertBefore(button, button.nextSibling);
  const { x, y, width, height } = button.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === button;
}"""


def test_a_double_click_does_not_carry_over_between_a_review_and_the_table(new_table):
    table = new_table(reduced_motion="reduce").open("yukon", WRONG_KING_DEAL, WRONG_KING_LINE)
    ask(table, "Review")
    table.button("Show analysis").click()
    for button in map(table.page.locator, ("#try-again", "#to-review")):
        assert not button.evaluate(IS_HIT_AT_ONCE)
        button.click()
    table.page.wait_for_url("**/review/**")

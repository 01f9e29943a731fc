from playwright.sync_api import expect

from tests.support.accessibility import violations
from tests.support.table import PHONE


def expect_panel(table, kind, words):
    expect(table.page.locator(f'#lesson[data-kind="{kind}"]')).to_contain_text(words)


def test_a_newcomer_is_offered_the_lesson_and_takes_it_by_touch(new_table):
    table = new_table(PHONE, has_touch=True, reduced_motion="reduce").open("beleaguered-castle", 2528)
    page = table.page
    offer = page.locator("#lesson-offer")
    lowest_card = max(table.box(table.top(f"t{number}"))["bottom"] for number in range(1, 9))
    assert lowest_card <= table.box(offer)["top"]
    spots = table.spots()
    table.press(table.card("3H"))
    expect(offer).to_be_hidden()
    assert table.spots() == spots
    table.press(table.card("JC"))
    table.expect_move_count(1)
    expect(offer).to_be_hidden()

    table.open("yukon", 2)
    page.get_by_role("link", name="Learn it in two minutes").tap()
    page.locator(".lesson [data-ui-ready]").wait_for()
    table.carry(table.card("8D"), table.card("9D"))
    table.told("Eight of diamonds cannot go on nine of diamonds")
    table.press(table.card("8S"))
    expect_panel(table, "prompt", "Send the ace of clubs")
    table.press(table.card("AC"))
    page.get_by_role("link", name="Next").tap()
    expect_panel(table, "prompt", "2 of 8")

    page.goto("/learn/yukon?step=8&back=/play/yukon/2")
    table.carry(table.card("8H"), table.card("9S"))
    expect_panel(table, "correction", "That traps the ten of clubs")
    table.shows("8H", "t3")
    page.context.set_offline(True)
    table.carry(table.card("TC"), table.card("JD"))
    table.told("You need a connection")
    table.shows("TC", "t5")
    page.context.set_offline(False)
    page.get_by_role("link", name="Skip").tap()
    page.get_by_role("link", name="Back to the game").tap()
    page.wait_for_url("**/play/yukon/2")
    expect(table.board).to_have_attribute("data-revision", "0")
    expect(offer).to_have_count(0)


def test_a_step_is_played_by_keys_and_spoken(new_table):
    table = new_table(reduced_motion="reduce")
    page = table.page
    speech = page.locator("#speech")
    page.goto("/learn/beleaguered-castle?step=4")
    page.keyboard.press("4")
    page.keyboard.press("Space")
    expect(speech).to_contain_text("The move was taken back. That takes the only free jack")
    table.shows("TC", "t4")
    assert violations(page) == []

    page.keyboard.press("h")
    expect(speech).to_have_text("Move the ten of spades onto the jack of diamonds.")
    expect(table.card("TS")).to_be_focused()
    expect(table.card("JD")).to_have_attribute("data-ui-lit", "")
    # The second move is made before the server has answered the first.
    table.slow_down(200)
    for key in ("Enter", "t", "Enter", "1", "f"):
        page.keyboard.press(key)
    expect(speech).to_contain_text("Two of hearts to the foundation. A buried two")
    expect(page.get_by_role("link", name="Next")).to_be_focused()

    page.keyboard.press("Space")
    expect(speech).to_contain_text("5 of 8: Then the threes. Now the hearts need their three.")
    expect(page.locator("#felt > :focus")).to_have_count(1)
    assert page.url.endswith("?step=5")

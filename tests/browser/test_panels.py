"""Nothing that stays up during play hides a card."""

import pytest
from playwright.sync_api import expect

from app.rules import GAMES, History, legal_moves
from tests.support.samples import sampled
from tests.support.wins import line_to_a_loss, line_to_finish, winning_line

SIZES = [(360, 640), (844, 340), (700, 500), (820, 1180), (1366, 650), (1920, 1080)]
CLASHES = """() => {
  const inView = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const panels = inView("#table .panel, #table .toast, #finish, #challenge, #daily");
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 0.5 && b.top < a.bottom - 0.5;
  const table = document.getElementById("table").getBoundingClientRect();
  const clashes = panels.flatMap((panel) => {
    const box = panel.getBoundingClientRect();
    const others = [...inView("#felt > *"), ...panels].filter((other) => other !== panel);
    const hidden = others.filter((other) => meet(box, other.getBoundingClientRect()));
    const fits = table.left <= box.left && box.right <= table.right && panel.scrollWidth <= panel.clientWidth + 1;
    return [...hidden.map((other) => `${panel.id} on ${other.id}`), ...(fits ? [] : [`${panel.id} is cut off`])];
  });
  return { panels: panels.map((panel) => panel.id), clashes };
}"""


def expect_clear_at_every_size(table, *panels):
    for panel in panels:
        expect(table.page.locator(f"#{panel}")).to_be_visible()
    for width, height in SIZES:
        table.resize((width, height))
        found = table.page.evaluate(CLASHES)
        assert set(panels) <= set(found["panels"])
        assert found["clashes"] == [], (width, height)


@pytest.mark.parametrize("game", sampled(["beleaguered-castle", "freecell", "klondike-3", "double-yukon"], "freecell"))
def test_a_hint_a_challenge_a_refusal_and_the_lost_connection(new_table, link, game):
    table = new_table(address=link.address, reduced_motion="reduce", locale="nb")
    table.page.goto(f"/play/{game}/7?moves=90&seconds=300")
    table.page.keyboard.press("h")
    expect_clear_at_every_size(table, "advice", "challenge")
    link.set("cut")
    table.page.keyboard.press("c")
    expect_clear_at_every_size(table, "advice", "offline")


def test_a_rewind_in_the_castle_which_can_be_closed(new_table):
    deal, line, _ = line_to_a_loss("beleaguered-castle")
    table = new_table(reduced_motion="reduce").open("beleaguered-castle", deal, line)
    table.button("Menu").click()
    table.page.locator("#menu").get_by_text("Where did I lose it?").click()
    expect_clear_at_every_size(table, "advice")
    table.page.locator("#advice").get_by_role("button", name="Close").click()
    expect(table.page.locator("#advice")).to_be_hidden()


def test_the_stuck_panel_with_a_hint_beside_it(new_table):
    history = History.start(GAMES["russian"], 1)
    while moves := legal_moves(history.position):
        history = history.play(moves[0])
    table = new_table(reduced_motion="reduce").open("russian", 1, history.steps)
    table.button("Hint").click()
    expect_clear_at_every_size(table, "stuck", "advice")


@pytest.mark.parametrize("game", ["beleaguered-castle", "yukon"])
def test_finish(new_table, game):
    expect_clear_at_every_size(new_table(reduced_motion="reduce").open(game, *line_to_finish(game)), "finish")


def test_the_panel_of_a_win_with_a_challenge(new_table):
    deal, line = winning_line("yukon")
    table = new_table(reduced_motion="reduce", locale="nb").open("yukon", deal, line)
    table.page.goto(f"/play/yukon/{deal}?moves=90&seconds=300")
    expect(table.page.locator("[data-par]")).to_be_visible()
    expect_clear_at_every_size(table, "won")


def test_the_cards_keep_their_size_from_one_hint_to_the_next(new_table):
    table = new_table((844, 340), reduced_motion="reduce").open("beleaguered-castle", 6)
    table.button("Hint").click()
    expect(table.button("Which move?")).to_be_visible()
    with_hint = table.box(table.at("f1"))
    table.button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    assert table.box(table.at("f1")) == with_hint
    table.button("Play it").click()
    table.expect_move_count(1)
    assert table.box(table.at("f1")) == with_hint

"""Decks, backs, tables and layouts, as the browser draws them."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from app.play.player.preferences import Deck, Surface
from app.rules import GAMES
from tests.support.accessibility import violations
from tests.support.pixels import contrast, ink_in, pixels_of
from tests.support.table import DESKTOP, PHONE, PHONE_SIDEWAYS
from tests.support.tall_columns import pile_up

TABLET = (820, 1180)
# It takes the cards off the table without telling the scripts, so that all of a covered one can be seen.
SHOW_ALONE = """(card) => {
  for (const other of document.querySelectorAll("#felt > *")) other.style.visibility = other === card ? "" : "hidden";
}"""
CUT_OFF = """() => [...document.querySelectorAll(".bar h1, .subtitle, #deal, .deal-field .number, .bar-tools")]
  .filter((each) => each.checkVisibility({ opacityProperty: true }))
  .filter((each) => {
    const [box, bar] = [each, each.closest(".bar")].map((element) => element.getBoundingClientRect());
    return each.scrollWidth > each.clientWidth + 1 || box.right > bar.right + 1 || box.left < bar.left - 1;
  })
  .map((each) => each.outerHTML.slice(0, 40))"""
LINES_OF_FIRST_WORD = """(element) => {
  const range = new Range();
  range.setStart(element.firstChild, 0);
  range.setEnd(element.firstChild, element.textContent.search(/[ ,]|$/));
  return range.getClientRects().length;
}"""


@pytest.fixture
def still_table(new_table):
    def make(size=DESKTOP, **settings):
        table = new_table(size, reduced_motion="reduce")
        table.page.request.post("/settings", form=settings)
        return table

    return make


def test_a_look_is_previewed_at_once_and_then_kept(still_table):
    table = still_table(PHONE).open("klondike", 2)
    page = table.page
    table.button("Menu").click()
    page.get_by_role("link", name="Cards and table").click()
    preview = page.get_by_role("img", name="A preview")
    for label in ("Modern", "Aurora", "Birch"):
        before = preview.screenshot()
        page.get_by_label(label).check()
        page.wait_for_load_state("networkidle")
        assert preview.screenshot() != before, label
        expect(preview).to_be_in_viewport(ratio=1)
    assert violations(page) == []

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    table.button("Save").click()
    expect(page).to_have_url("/play/klondike/2")
    assert "aurora.svg" in table.at("t7", 0).evaluate("(card) => getComputedStyle(card).backgroundImage")
    assert {url.partition("#")[0].rpartition("/")[2] for url in fetched if "/decks/" in url} == {"modern.svg"}


@pytest.mark.parametrize("deck", get_args(Deck))
def test_a_covered_card_has_ink_only_on_the_edge_that_shows(still_table, deck):
    table = still_table(deck=deck)
    history = pile_up("yukon", 25)
    longest = max(history.game.column_names, key=lambda name: len(history.position[name]))
    for size, game, moves, piles in [
        (DESKTOP, ("castle", 2), (), ["t1", "t6"]),
        (PHONE, ("yukon", history.deal), history.steps, [longest]),
    ]:
        table.resize(size)
        table.open(*game, moves)
        for pile in piles:
            count = len(table.history.position[pile])
            for index in range(count - 4, count - 1):
                card, cover = table.box(table.at(pile, index)), table.box(table.at(pile, index + 1))
                table.at(pile, index).evaluate(SHOW_ALONE)
                ink = ink_in(table.page, card)
                assert len(ink) > 15
                assert [(x, y) for x, y in ink if cover["left"] < x < cover["right"] and y > cover["top"]] == []


def test_the_card_under_a_lifted_one_shows_its_whole_face(still_table):
    table = still_table().open("castle", 2)
    expect(table.at("t1", 4)).to_have_attribute("data-ui-edge", "right")
    table.carry(table.top("t1"), table.at("f2"), let_go=False)
    expect(table.at("t1", 4)).not_to_have_attribute("data-ui-edge", "right")


@pytest.mark.parametrize("deck", get_args(Deck))
def test_four_colours_reach_the_ink_of_every_deck(still_table, deck):
    table = still_table(deck=deck, whole_form="yes", **{"four_colours.castle": "on"}).open("castle", 2)
    inks = set()
    for code in ("AC", "AS", "AH", "AD"):
        card = table.box(table.card(code))
        ink = ink_in(table.page, card | {"height": card["height"] * 0.2, "width": card["width"] * 0.3}).values()
        inks.add(max(ink, key=list(ink).count))
    assert len(inks) == 4
    assert min(contrast(ink, (255, 254, 250)) for ink in inks) >= 4.5


def test_text_and_empty_places_can_be_made_out_on_every_table(still_table):
    table = still_table((700, 500)).open("freecell", 2)
    page = table.page
    colour = "(element) => getComputedStyle(element).color.match(/\\d+/g).map(Number)"
    for surface in get_args(Surface):
        page.evaluate("(table) => Object.assign(document.documentElement.dataset, { table })", surface)
        page.wait_for_load_state("networkidle")
        place = table.box(table.at("f1"))
        across_its_edge = {"x": place["x"] - 4, "y": place["y"] + 30, "width": 7, "height": 1}
        cloth, *edge = pixels_of(page, across_its_edge).values()
        assert max(contrast(cloth, pixel) for pixel in edge) >= 3, surface
        assert contrast(page.locator("#paused").evaluate(colour), cloth) >= 4.5, surface
        bar, *_ = pixels_of(page, {"x": 1, "y": 1, "width": 1, "height": 1}).values()
        assert contrast(page.locator(".tally dt").first.evaluate(colour), bar) >= 4.5, surface


@pytest.mark.exhaustive
@pytest.mark.parametrize(("surface", "deck"), list(zip(get_args(Surface), get_args(Deck) * 3, strict=False)))
def test_axe_finds_nothing_on_any_table(still_table, surface, deck):
    table = still_table(table=surface, deck=deck).open("klondike", 2, ["deal"])
    assert violations(table.page) == []
    for path in ("/", "/rules/klondike"):
        table.page.goto(path)
        assert violations(table.page) == [], path


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=str)
def test_the_castle_opens_into_the_height_of_an_upright_screen(still_table, size):
    table = still_table(size).open("beleaguered-castle", 2)
    felt = table.box(table.page.locator("#felt"))
    assert table.box(table.top("t1"))["bottom"] - felt["top"] > 0.66 * felt["height"]


def test_the_stock_lies_under_the_thumb_or_where_the_player_wants_it(still_table):
    def corner_of_stock(**settings):
        table = still_table(PHONE, **settings).open("klondike", 1)
        stock = table.box(table.at("s"))
        return round(stock["x"] / PHONE[0]), round(stock["y"] / PHONE[1])

    assert corner_of_stock() == (1, 1)
    assert corner_of_stock(whole_form="yes", left_handed="on") == (0, 1)
    assert corner_of_stock(stock_place="top") == (0, 0)


@pytest.mark.parametrize("game", ["klondike", "freecell"])
def test_a_desktop_has_the_classic_row_above_the_columns(still_table, game):
    table = still_table((1366, 650)).open(game, 1)
    others = [table.box(table.at(name)) for name in GAMES[game].pile_names if name not in GAMES[game].column_names]
    assert len({box["y"] for box in others}) == 1
    assert others[0]["bottom"] < table.box(table.at("t1"))["top"]


def test_a_card_keeps_its_size_in_the_hand_and_goes_back_if_the_window_changes(still_table):
    table = still_table((1366, 650)).open("castle", 2)
    table.button("Hint").click()
    expect(table.button("Which move?")).to_be_visible()
    card = table.top("t1")
    width = table.box(card)["width"]
    table.carry(card, table.at("f2"), let_go=False)
    assert table.box(card)["width"] == pytest.approx(width)
    table.resize((1000, 500))
    expect(table.page.locator("[data-ui-dragged]")).to_have_count(0)


def test_long_names_and_numbers_are_shown_whole(still_table):
    table = still_table(language="nb").open("spider-2", 10**20 - 1)
    # A deal that is opened by its number gets its grade without a reload.
    expect(table.page.locator(".grade")).to_contain_text("Vanskelighetsgrad: ")
    for size in (PHONE, PHONE_SIDEWAYS, (600, 800), (900, 600), (1200, 600), (1500, 800)):
        table.resize(size)
        assert table.page.evaluate(CUT_OFF) == [], size
        assert table.page.locator("h1").evaluate(LINES_OF_FIRST_WORD) == 1, size

    table = still_table(PHONE_SIDEWAYS).open("beleaguered-castle", 4, ["t3-t7"])
    table.page.goto("/review/beleaguered-castle/4")
    assert table.page.locator(".subtitle").evaluate(LINES_OF_FIRST_WORD) == 1


def test_the_focus_ring_is_for_the_keyboard_alone(still_table):
    table = still_table().open("yukon", 2)
    focused = table.page.locator("#felt > :focus")
    table.page.keyboard.press("ArrowDown")
    expect(focused).to_have_css("outline-width", "3px")
    table.click("t4-f")
    table.page.keyboard.press("Control+z")
    table.expect_move_count(0)
    table.page.mouse.move(0, 0)
    expect(focused).to_have_css("outline-width", "0px")
    table.page.keyboard.press("ArrowLeft")
    expect(focused).to_have_css("outline-width", "3px")


def test_a_stock_at_the_bottom_stays_under_the_finger_when_the_notices_go(still_table):
    table = still_table(PHONE).open("klondike", 2)
    table.button("Hint").click()
    expect(table.button("Which move?")).to_be_visible()
    table.press(table.card("9D"))
    table.told("nowhere to go")
    stock = table.box(table.at("s"))
    table.drag("deal")
    assert table.box(table.at("s")) == stock

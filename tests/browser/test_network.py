import random

import pytest
from playwright.sync_api import expect

from tests.support.table import PHONE

# How many frames after the next release a card is first drawn somewhere else.
WATCH = """(card) => { window.frames_taken = new Promise((resolve) => addEventListener("pointerup", () => {
  const before = card.getBoundingClientRect().y;
  let frames = 0;
  const moved = () => card.getBoundingClientRect().y !== before;
  const look = () => (frames++, moved() ? resolve(frames) : requestAnimationFrame(look));
  requestAnimationFrame(look);
}, { capture: true, once: true })); }"""
DRAINED = "() => !Object.keys(sessionStorage).some((key) => key.endsWith('waiting'))"


def test_with_latency_a_tapped_card_moves_within_two_frames(new_table):
    table = new_table(PHONE, has_touch=True).open("yukon", 2)
    table.slow_down(300)
    table.card("AS").evaluate(WATCH)
    table.press(table.card("AS"))
    assert table.page.evaluate("window.frames_taken") <= 2


def test_moves_made_faster_than_the_network_are_all_played_in_order(new_table):
    table = new_table(reduced_motion="reduce").open("yukon", 2)
    table.slow_down(300)
    sent = []
    table.page.on("request", lambda request: request.post_data and sent.append(request.post_data_json.get("move")))
    table.press(table.card("AS"))
    table.press(table.card("AD"))
    table.press(table.card("2S"))
    table.carry(table.card("7S"), table.card("8D"))
    table.page.keyboard.press("ControlOrMeta+z")
    table.page.wait_for_selector('#board[data-revision="5"]')
    assert sent == ["t4-f", "t4-f", "t4-f", "t5-t1x5", None]


@pytest.mark.parametrize("game", ["yukon", "klondike-3"])
def test_after_200_rapid_clicks_the_screen_equals_the_server(table, game):
    table.open(game, 2).slow_down(40)
    chance, spots = random.Random(1), table.spots()
    for _ in range(200):
        _, x, y = chance.choice(spots)
        table.page.mouse.click(x + 30, y + 15)
    table.page.wait_for_function(DRAINED, timeout=60_000)
    table.page.keyboard.press("Escape")
    shown = table.spots()
    table.page.reload()
    assert len(shown) == 52
    assert table.spots() == shown
    assert int(table.board.get_attribute("data-revision")) > 3


def test_moves_made_offline_are_sent_once_each_when_the_connection_returns(table):
    table.open("yukon", 2).page.context.set_offline(True)
    table.carry(table.card("AS"), table.at("f1"))
    table.rest()
    table.carry(table.card("AD"), table.at("f4"))
    expect(table.page.locator("#offline")).to_be_visible()
    table.page.context.set_offline(False)
    table.expect_move_count(2)
    expect(table.page.locator("#offline")).to_be_hidden()
    expect(table.board).to_have_attribute("data-revision", "2")


def test_a_move_whose_answer_was_lost_is_not_played_twice(table):
    table.open("klondike", 2).page.route("**/move", lambda route: (route.fetch(), route.abort()), times=1)
    table.at("s").click(click_count=3)
    table.page.wait_for_function(DRAINED)
    expect(table.board).to_have_attribute("data-revision", "3")
    expect(table.page.locator("#toast")).to_be_hidden()


def test_a_move_that_was_still_waiting_survives_a_reload(table):
    table.open("yukon", 2).page.route("**/move", lambda route: None, times=1)
    table.press(table.card("AS"))
    table.page.reload()
    expect(table.card("AS")).to_have_attribute("data-pile", "f1")


@pytest.mark.parametrize("status", [200, 403, 502])
def test_a_proxys_page_never_replaces_the_table(table, status):
    table.open("yukon", 2).page.route(
        "**/move", lambda route: route.fulfill(status=status, body="<h1>Proxy</h1>"), times=2
    )
    table.drag("t4-f")
    expect(table.page.get_by_text("Proxy")).to_have_count(0)


def test_without_scripts_the_game_is_played_through_forms(new_table):
    table = new_table(java_script_enabled=False)
    table.page.goto("/play/yukon/2")
    table.page.get_by_label("Your move").select_option(label="Ace of spades to the foundation")
    table.button("Play").click()
    expect(table.card("AS")).to_have_attribute("data-pile", "f1")
    assert table.card("AS").bounding_box() == pytest.approx(table.at("f1").bounding_box(), abs=1)
    table.button("Undo").click()
    expect(table.card("AS")).to_have_attribute("data-pile", "t4")


def test_a_first_visit_costs_at_most_100_kb_and_asks_no_other_host(table, server):
    requests = []
    table.page.on("requestfinished", lambda request: requests.append(request))
    table.open("double-yukon", 1).page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(server) for request in requests)
    assert (
        20_000
        < sum(each.sizes()["responseBodySize"] + each.sizes()["responseHeadersSize"] for each in requests)
        <= 100_000
    )

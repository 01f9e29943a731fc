"""Today, sharing a result, challenges and circles, as players meet them."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from app.rules import GAMES, History, finishing_moves
from tests.support.accessibility import violations
from tests.support.table import PHONE
from tests.support.wins import line_to_finish, solved_line

FRAGMENT = {"HX-Request": "true"}
# Playwright's own requests do not know the made-up host.
PLAY_FROM_THE_PAGE = """async (moves) => {
  for (const [revision, move] of moves.entries()) {
    const body = new URLSearchParams({ revision, move });
    await fetch(`${location.pathname}/move`, { method: "POST", body, redirect: "manual" });
  }
}"""
SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared; }"


def link(table, name):
    return table.page.get_by_role("link", name=name)


def win_the_open_deal(table, seconds_a_move):
    """The last moves are made with Finish, in the page."""
    table.page.wait_for_url(re.compile(r"/play/[\w-]+/\d+"))
    game, number = re.search(r"/play/([\w-]+)/(\d+)", table.page.url).groups()
    history = History.start(GAMES[game], int(number))
    for move in solved_line(game, int(number)):
        if finishing_moves(history.position):
            break
        history = history.play(move)
    first, *rest = history.steps
    entries = [
        {"action": "move", "cursor": 1, "steps": [first]},
        {"action": "move", "cursor": 2, "steps": ["+".join(rest)], "spent": seconds_a_move * 1000 * len(rest)},
    ]
    outbox = {"revision": 0, "clock": 0, "line": [], "entries": entries}
    assert table.page.request.post(f"/play/{game}/{number}/outbox", data=outbox, headers=FRAGMENT).ok
    table.page.goto(f"/play/{game}/{number}")
    table.button("Finish").click()
    expect(table.page.locator("#won")).to_be_visible()
    return table.board.get_attribute("data-move-count")


def test_three_players_form_a_circle_play_the_days_deal_and_see_the_table(new_table, clock):
    ada, bruno, cleo = (new_table(reduced_motion="reduce") for _ in range(3))
    bruno.resize(PHONE)
    ada.page.goto("/")
    link(ada, "Start a circle").click()
    ada.page.get_by_label("The circle’s name").fill("The <b>club</b>")
    ada.page.get_by_label("Your nickname").fill("Ada")
    assert violations(ada.page) == []
    ada.button("Start the circle").click()
    invitation = ada.page.get_by_label("Invite the others").input_value()

    for friend, nickname in ((bruno, "Bruno"), (cleo, "Cleo")):
        friend.page.goto(invitation)
        friend.page.get_by_label("Your nickname").fill(nickname)
        friend.button("Join the circle").click()
    for player in (ada, bruno, cleo):
        link(player, "Play Yukon").click()
    moves = win_the_open_deal(ada, seconds_a_move=3)
    win_the_open_deal(bruno, seconds_a_move=2)
    cleo.button("Hint").click()
    expect(cleo.page.locator("#advice")).to_be_visible()
    win_the_open_deal(cleo, seconds_a_move=1)

    for player in (ada, bruno, cleo):
        expect(player.page.locator("#par")).to_have_text(re.compile(r"Par \d+\s*\d+ over par"))
        link(player, "Results in The <b>club</b>").click()
        rows = player.page.locator(f'[data-nickname][data-result="won"][data-move-count="{moves}"]')
        expect(rows).to_contain_text(
            [re.compile(row) for row in ("^1BrunoWon\\d", "^2AdaWon\\d", "^3CleoWon with help")]
        )
        expect(player.page.locator("#week tbody tr")).to_have_text(
            [f"1{name}○○●○○○○1" for name in ("Ada", "Bruno", "Cleo")]
        )
    assert violations(bruno.page) == []
    assert bruno.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    bruno.page.locator('[data-nickname="Ada"]').get_by_role("link", name="Replay").click()
    expect(bruno.board).to_have_attribute("data-last", moves)

    link(ada, "3 members").click()
    ada.page.locator("li", has_text="Cleo").get_by_text("Remove", exact=True).click()
    assert violations(ada.page) == []
    ada.button("Remove Cleo").click()
    expect(ada.page.locator("#notice")).to_contain_text("was removed")
    bruno.page.goto(invitation)
    expect(bruno.page).to_have_url(ada.page.get_by_label("Invite the others").input_value())
    assert cleo.page.goto(invitation).status == 404


def test_today_is_the_browsers_date_from_the_first_visit_and_turns_at_its_midnight(new_table, clock):
    clock.set("2026-06-10T11:58Z")
    page = new_table(timezone_id="Pacific/Auckland").page
    page.clock.install(time=datetime(2026, 6, 10, 11, 58, tzinfo=UTC))
    page.goto("/")
    expect(page.locator("#today")).to_contain_text("June 10, 2026")
    clock.set("2026-06-10T12:01Z")
    page.clock.fast_forward("03:00")
    expect(page.locator("#today")).to_contain_text("June 11, 2026")

    newcomer = new_table(timezone_id="Pacific/Auckland").page
    newcomer.clock.install(time=datetime(2026, 6, 10, 12, 1, tzinfo=UTC))
    newcomer.goto("/")
    expect(newcomer.locator("[data-daily]")).to_have_attribute("href", "/daily/yukon/2026-06-11")
    newcomer.get_by_role("link", name="Calendar").click()
    expect(newcomer.locator("[aria-current=date]")).to_have_text("11")
    assert violations(newcomer) == []


def test_a_result_goes_to_the_share_sheet_and_its_challenge_ends_side_by_side(new_table):
    table = new_table(reduced_motion="reduce")
    table.page.add_init_script(SHARE_SHEET)
    table.page.goto("/play/freecell/1")
    moves = win_the_open_deal(table, seconds_a_move=2)
    link(table, "Share result").click()
    table.button("Share").first.click()
    text = table.page.evaluate("window.shared.text")
    assert re.match(rf"Kabal · FreeCell, deal 1\nWon in {moves} moves, .* par .*\nNo help\nhttp", text)

    friend = new_table(PHONE, reduced_motion="reduce")
    friend.page.goto(text.splitlines()[-1])
    expect(friend.page.locator("#challenge")).to_contain_text(f"To beat: {moves} moves")
    win_the_open_deal(friend, seconds_a_move=1)
    expect(friend.page.locator("#duel")).to_contain_text("You win the challenge!")
    expect(link(friend, "Send your answer")).to_be_in_viewport(ratio=1)
    assert violations(friend.page) == []
    link(friend, "Watch their replay").click()
    expect(friend.board).to_have_attribute("data-last", moves)


def test_a_result_is_copied_on_plain_http(new_table, server):
    address = server.replace("127.0.0.1", "kabal.test")
    table = new_table(address=address, reduced_motion="reduce")
    number, line = line_to_finish("russian")
    table.page.goto(f"/play/russian/{number}")
    table.page.evaluate(PLAY_FROM_THE_PAGE, line)
    table.page.goto(f"/share/russian/{number}")
    expect(table.button("Share")).to_have_count(0)
    table.button("Copy").first.click()
    expect(table.button("Copied")).to_be_visible()
    result = table.page.get_by_label("Your result")
    result.evaluate("(field) => { field.readOnly = false; field.value = ''; field.focus(); }")
    table.page.keyboard.press("ControlOrMeta+V")
    expect(result).to_have_value(
        f"Kabal · Russian Solitaire, deal {number}\nWon\nNo help\n{address}/play/russian/{number}"
    )

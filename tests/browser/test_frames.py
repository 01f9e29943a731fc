"""Kabal inside a dashboard's frame."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.proxies import nginx_rule, proxy
from tests.support.servers import free_port, serving

TABLE = "/play/yukon/2"


@pytest.fixture
def dashboard(new_table, database_url, tmp_path):
    """Makes a page with Kabal's table in a frame. Returns the page, the frame's locator and Kabal's address."""
    with ExitStack() as running:

        def start(name, rule, upstream, scheme, port=None):
            (tmp_path / name).mkdir()
            return running.enter_context(proxy("nginx", rule, upstream, tmp_path / name, scheme, port))

        def make(scheme, host, attributes="", kabal_host="kabal.test", **options):
            port = free_port()
            home = f"{scheme}://{host}:{port}"
            inner = running.enter_context(serving(database_url, frame_ancestors=home))
            kabal = f"{scheme}://{kabal_host}:{start('kabal', nginx_rule(), inner, scheme)}"
            frame = f'<iframe src="{kabal}{TABLE}" width="100%" height="600" {attributes}></iframe>'
            html = f'<meta name="viewport" content="width=device-width">{frame}'
            start("home", nginx_rule(f"default_type text/html; return 200 '{html}';"), inner, scheme, port)
            page = new_table(address=home, ignore_https_errors=True, reduced_motion="reduce", **options).page
            return page, page.frame_locator("iframe"), kabal

        yield make


def play_ace(place):
    place.locator("[data-ui-ready]").wait_for()
    place.locator('[data-card="AS"]').click()
    expect_moves(place, 1)


def expect_moves(place, count):
    expect(place.locator("#board")).to_have_attribute("data-move-count", str(count))


def tab_cookies(page):
    return {each["name"]: each["value"] for each in page.context.cookies() if each["name"].startswith("kabal")}


def test_a_frame_on_the_same_site_has_the_player_of_a_tab(dashboard):
    page, frame, kabal = dashboard("http", "kabal.test")
    page.goto("/")
    play_ace(frame)
    expect(frame.locator("#no-cookie")).to_be_hidden()
    page.goto(kabal + TABLE)
    expect_moves(page, 1)


def test_a_frame_on_another_site_keeps_a_player_of_its_own_over_https(dashboard):
    page, frame, kabal = dashboard("https", "dashboard.test")
    page.goto(kabal + TABLE)
    page.locator("[data-ui-ready]").wait_for()
    before = tab_cookies(page)

    page.goto("/")
    play_ace(frame)
    page.reload()
    expect_moves(frame, 1)
    expect(frame.locator("#no-cookie")).to_be_hidden()
    frame.get_by_role("link", name="Kabal: all games").click()
    frame.get_by_role("button", name="Norsk").click()
    expect(frame.locator("html")).to_have_attribute("lang", "nb")
    assert "framed_kabal_zone" in {cookie["name"] for cookie in page.context.cookies()}

    # The frame's cookie goes with the dashboard's own requests too, and they must still be refused.
    with page.expect_response("**/me/delete") as forged:
        post = "(to) => fetch(to, { method: 'POST', mode: 'no-cors', credentials: 'include', body: 'confirm=yes' })"
        page.evaluate(post, f"{kabal}/me/delete")
    assert forged.value.status == 403

    assert tab_cookies(page) == before
    page.goto(kabal + TABLE)
    expect_moves(page, 0)


def test_a_tabs_service_worker_does_not_come_between_a_frame_and_its_player(dashboard):
    # No worker runs under a test's certificate, but browsers take these two names for different, secure sites.
    page, frame, kabal = dashboard("http", "localhost", kabal_host="127.0.0.1")
    page.goto(kabal + TABLE)
    page.locator("[data-ui-copied]").wait_for(state="attached")
    before = tab_cookies(page)

    page.goto("/")
    play_ace(frame)
    page.reload()
    expect_moves(frame, 1)
    assert tab_cookies(page) == before


def test_a_frame_that_keeps_no_cookie_offers_a_tab_with_the_players_game(dashboard):
    page, frame, kabal = dashboard("http", "dashboard.test")
    page.goto(kabal + TABLE)
    play_ace(page)

    page.goto("/")
    offer = frame.get_by_role("dialog", name="Your games cannot be saved here")
    expect(offer).to_be_visible()
    for _ in range(3):
        offer.get_by_role("link").press("Escape")
    with page.context.expect_page() as opened:
        offer.get_by_role("link", name="Open Kabal in a tab").click()
    expect(opened.value).to_have_url(kabal + TABLE)
    expect_moves(opened.value, 1)
    expect(opened.value.locator("#no-cookie")).to_be_hidden()


def test_a_frame_whose_cookie_is_cleared_during_a_game_offers_a_tab(dashboard):
    page, frame, _ = dashboard("https", "dashboard.test")
    page.goto("/")
    play_ace(frame)
    page.context.clear_cookies()
    frame.get_by_role("button", name="Undo").click()
    expect(frame.get_by_role("dialog", name="Your games cannot be saved here")).to_be_visible()


def test_a_tab_that_inherits_a_sandbox_gives_the_address_to_copy(dashboard):
    page, frame, kabal = dashboard("http", "kabal.test", 'sandbox="allow-scripts allow-popups"')
    page.goto("/")
    with page.context.expect_page() as opened:
        frame.get_by_role("link", name="Open Kabal in a tab").click()
    expect(opened.value.get_by_label("Or copy the address")).to_have_value(kabal + TABLE)


def test_a_sandboxed_frame_gives_the_address_to_copy(dashboard):
    page, frame, kabal = dashboard("http", "kabal.test", 'sandbox="allow-scripts"')
    page.goto("/")
    expect(frame.get_by_label("Or copy the address")).to_have_value(kabal + TABLE)


def test_only_the_setting_lets_a_site_frame_kabal_or_loads_anything_for_it(player, new_player, database_url):
    closed = player.get(TABLE)
    assert "frame-ancestors 'none'" in closed.headers["content-security-policy"]
    assert "frame.js" not in closed.text
    with serving(database_url, frame_ancestors="http://a.test,https://b.test:81") as address:
        headers = new_player(address).get(TABLE).headers
    assert "frame-ancestors http://a.test https://b.test:81;" in headers["content-security-policy"]
    assert "x-frame-options" not in headers

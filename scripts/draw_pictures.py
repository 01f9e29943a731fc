"""Redraw the PNG icons from static/img/icon.svg, and the README's picture: uv run -m scripts.draw_pictures"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import QUIET, installed_chromium
from tests.support.servers import serving
from tests.support.table import Table
from tests.support.wins import winning_line

ROOT = Path(__file__).parent.parent
SIDE_BY_SIDE = """<body style="display: flex; gap: 24px; margin: 0; padding: 6px; width: max-content">
<img height="700" style="border-radius: 10px" src="data:image/png;base64,{}">
<img height="684" style="border: 8px solid #1b1d22; border-radius: 26px" src="data:image/png;base64,{}">"""


def screenshot(page, game, deal, moves, **settings):
    page.request.post("/settings", form=settings)
    Table(page).open(game, deal, moves)
    return base64.b64encode(page.screenshot()).decode()


with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
    browser = playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)
    # Square, since phones round the corners themselves.
    icon = (ROOT / "static/img/icon.svg").read_text().replace(' rx="22"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin:0">{icon}')
        page.screenshot(path=ROOT / f"static/img/icon-{size}.png")
    with serving(f"sqlite:///{folder}/kabal.db") as address:
        desktop = browser.new_page(base_url=address, viewport={"width": 1260, "height": 800})
        phone = browser.new_page(base_url=address, viewport={"width": 375, "height": 700}, device_scale_factor=2)
        deal, line = winning_line("klondike-3")
        pictures = (
            screenshot(desktop, "yukon", 2, []),
            screenshot(phone, "klondike-3", deal, line[:30], deck="modern", card_back="rosemaling", table="fjord"),
        )
    page = browser.new_page(viewport={"width": 1600, "height": 720})
    page.set_content(SIDE_BY_SIDE.format(*pictures))
    page.locator("body").screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)

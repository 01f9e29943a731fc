"""Redraw the PNG icons from static/img/icon.svg, and the README's screenshot: uv run -m scripts.draw_pictures"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import QUIET, installed_chromium
from tests.support.servers import serving
from tests.support.table import Table
from tests.support.wins import winning_line

ROOT = Path(__file__).parent.parent

with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
    browser = playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)
    # Square, since phones round the corners themselves.
    icon = (ROOT / "static/img/icon.svg").read_text().replace(' rx="22"', "")
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin:0">{icon}')
        page.screenshot(path=ROOT / f"static/img/icon-{size}.png")
    with serving(f"sqlite:///{folder}/kabal.db") as address:
        deal, line = winning_line("yukon")
        table = Table(browser.new_page(base_url=address, viewport={"width": 1200, "height": 680}))
        table.open("yukon", deal, line[:14]).page.screenshot(path=ROOT / "docs/screenshot.png")

"""Draw contact sheets of how Kabal looks: uv run -m scripts.contact_sheet FOLDER [GAME ...]

Each game gets a sheet with its opening and its tallest table at five sizes. Without any GAME, all the games are drawn,
and so are every card of every deck, and the decks, backs and tables in play.
"""

import argparse
import base64
import html
import tempfile
from itertools import cycle
from pathlib import Path
from typing import NamedTuple, get_args

from playwright.sync_api import Browser, sync_playwright

from app.play.player.preferences import CardBack, Deck, Surface
from app.rules import GAMES, History
from app.rules.cards import DECK
from tests.support.chromium import QUIET, installed_chromium
from tests.support.servers import serving
from tests.support.table import PHONE, Table
from tests.support.tall_columns import longest_column, tallest

SIZES = [(360, 640), (820, 1180), (844, 390), (1366, 650), (1920, 1080)]
# How much each is reduced on the sheet.
ZOOM = {(820, 1180): 0.54, (1366, 650): 0.68, (1920, 1080): 0.48}
DEALS_SEARCHED = 25
SHEET_WIDTH = 1900

# It turns the rules page into rows of all the cards, in the page's own deck.
SHOW_PACK = """([codes, width, isSmall]) => {
  const model = document.querySelector(".card use").closest(".card");
  const felt = Object.assign(document.createElement("div"), { className: "felt" });
  felt.style.cssText = `display: grid; grid-template-columns: repeat(13, auto); --w: ${width}px`;
  felt.toggleAttribute("data-ui-compact", isSmall);
  for (const code of codes) {
    const card = Object.assign(document.createElement("span"), { className: "card", innerHTML: model.innerHTML });
    card.dataset.face = code;
    card.querySelector("use").href.baseVal = card.querySelector("use").href.baseVal.replace(/#.*/, `#${code}`);
    felt.append(card);
  }
  document.body.replaceChildren(felt);
}"""


class Shot(NamedTuple):
    caption: str
    png: bytes
    zoom: float = 1


class Studio:
    def __init__(self, browser: Browser, address: str, folder: Path) -> None:
        self._browser = browser
        self._address = address
        self._folder = folder

    def table_shots(self, history: History, sizes: list[tuple[int, int]], **settings: str) -> list[Shot]:
        shots = []
        with self._browser.new_context(base_url=self._address, reduced_motion="reduce") as profile:
            profile.request.post("/settings", form=settings)
            table = Table(profile.new_page()).open(history.game.id, history.deal, history.steps)
            about = " ".join([history.game.id, f"longest column {longest_column(history)}", *settings.values()])
            for width, height in sizes:
                table.resize((width, height))
                zoom = ZOOM.get((width, height), 1)
                shots.append(Shot(f"{width}x{height} {about}", table.page.screenshot(), zoom))
        return shots

    def pack_shots(self, deck: str) -> list[Shot]:
        shots = []
        codes = [card.code for card in sorted(DECK, key=lambda card: (card.suit, card.rank))]
        with self._browser.new_context(base_url=self._address) as profile:
            profile.request.post("/settings", form={"deck": deck})
            page = profile.new_page()
            for width, four_colours in ((130, False), (56, False), (56, True)):
                page.set_viewport_size({"width": 13 * (width + 10) + 20, "height": 100})
                page.goto("/rules/yukon")
                page.evaluate(SHOW_PACK, [codes, width, width < 67])
                page.evaluate("(isOn) => document.body.toggleAttribute('data-four-colours', isOn)", four_colours)
                page.wait_for_load_state("networkidle")
                shots.append(Shot(f"{deck}, {width} px", page.screenshot(full_page=True)))
        return shots

    def print_sheet(self, name: str, shots: list[Shot]) -> None:
        figures = "".join(
            f'<figure style="margin:0"><img style="zoom:{shot.zoom}" src="data:image/png;base64,'
            f'{base64.b64encode(shot.png).decode()}"><figcaption>{html.escape(shot.caption)}</figcaption></figure>'
            for shot in shots
        )
        page = self._browser.new_page(viewport={"width": SHEET_WIDTH, "height": 100})
        page.set_content(f'<body style="display:flex;flex-wrap:wrap;gap:8px;font:12px sans-serif">{figures}')
        page.screenshot(path=self._folder / f"{name}.png", full_page=True)
        page.close()
        print(self._folder / f"{name}.png")


def draw_game(studio: Studio, game: str) -> None:
    openings = studio.table_shots(History.start(GAMES[game], 2), SIZES)
    talls = studio.table_shots(tallest(game, DEALS_SEARCHED), SIZES)
    studio.print_sheet(game, [shot for pair in zip(openings, talls, strict=True) for shot in pair])


def draw_looks(studio: Studio) -> None:
    yukon = History.start(GAMES["yukon"], 2)
    castle = History.start(GAMES["beleaguered-castle"], 2)
    for deck in get_args(Deck):
        shots = studio.pack_shots(deck) + studio.table_shots(yukon, [PHONE, (1366, 650)], deck=deck)
        studio.print_sheet(f"deck-{deck}", shots + studio.table_shots(castle, [(844, 390)], deck=deck))
    shots = []
    for table, back, deck in zip(get_args(Surface), cycle(get_args(CardBack)), cycle(get_args(Deck))):
        shots += studio.table_shots(yukon, [(1366, 650)], table=table, card_back=back, deck=deck)
    studio.print_sheet("tables", shots)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="*", metavar="GAME")
    arguments = parser.parse_args()
    if unknown := [game for game in arguments.games if game not in GAMES]:
        parser.error(f"there is no game called {unknown[0]}")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(f"sqlite:///{scratch}/kabal.db", rate_limit=0) as address,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET) as browser,
    ):
        studio = Studio(browser, address, arguments.folder)
        for game in arguments.games or GAMES:
            draw_game(studio, game)
        if not arguments.games:
            draw_looks(studio)


if __name__ == "__main__":
    main()

"""The table's promise, under a hand that does anything and a link that does anything.

What is shown is read from where the cards lie on the screen, and what is stored from the saves themselves.
"""

import json
import os
import random
import time
from dataclasses import replace

import pytest

from app.play.session.rows import session_from_rows
from app.rules import DEAL, GAMES, HOME, STOCK, History, Position, legal_moves, play
from app.rules.judge import source_pile
from app.store.sessions import SessionStore
from app.web.board.view_model import serials
from tests.support.table import DESKTOP, PHONE

# Raise it to try other hands and links.
SEED = int(os.environ.get("RANDOM_PLAY_SEED", "1"))
ROUNDS = 6
GESTURES_IN_A_ROUND = 35
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Enter", "Space", "t", "f", "d", "a", "Escape", "3"]

# A card belongs to the pile whose place it lies on or fans out from. A table with a card in the air is not a position.
READ_SCREEN = """
window.readScreen = () => {
  if (document.querySelector("[data-ui-dragged], #felt[data-ui-spread]") || !document.querySelector("[data-ui-pile]"))
    return null;
  const seen = (element) => ({ element, box: element.getBoundingClientRect(), style: getComputedStyle(element) });
  const places = [...document.querySelectorAll(".pile")].map(seen);
  const piles = Object.fromEntries(places.map(({ element }) => [element.dataset.pile, []]));
  const cards = [...document.querySelectorAll("#felt .card")].map(seen);
  for (const { element, box } of cards.sort((one, other) => one.style.zIndex - other.style.zIndex)) {
    const distances = places.map(({ box: place, style }) => {
      const [dx, dy] = ["--dx", "--dy"].map((name) => Number(style.getPropertyValue(name)));
      const [x, y] = [box.x - place.x, box.y - place.y];
      const along = Math.max(0, x * dx + y * dy);
      return Math.hypot(x - along * dx, y - along * dy) < 1.5 ? along : Infinity;
    });
    const { pile } = places[distances.indexOf(Math.min(...distances))].element.dataset;
    const isDown = !element.querySelector("svg")?.checkVisibility();
    piles[pile].push([element.id, isDown, box.x, box.y, box.width, box.height]);
  }
  return piles;
};
let last = "";
new MutationObserver(() => {
  const piles = readScreen();
  const text = piles && JSON.stringify(Object.values(piles).map((cards) => cards.map(([id]) => id)));
  if (text && text !== last) console.log(`shown ${Date.now()} ${(last = text)}`);
}).observe(document, { subtree: true, attributeFilter: ["style", "data-ui-dragged", "data-ui-spread"] });
"""


class Hand:
    """Half its gestures aim at a legal move, so that the game gets somewhere."""

    def __init__(self, table, game, deal, chance):
        self.page, self.touch, self.game, self.chance = table.page, table.touch, game, chance
        self.table = table
        self.card_of = {f"k{serial}": card for card, serial in serials(game, deal).items()}

    def screen(self):
        if not (piles := self.page.evaluate("readScreen()")):
            self.page.keyboard.press("Escape")
        return piles or self.page.evaluate("readScreen()")

    def position(self, screen):
        piles = tuple(tuple(self.card_of[card[0]] for card in screen[name]) for name in self.game.pile_names)
        hidden = tuple(sum(card[1] for card in screen[name][:-1]) for name in self.game.column_names)
        return Position(self.game, piles, hidden)

    def tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def drag(self, start, end):
        if self.touch:
            self.table.swipe(start, end)
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        if self.chance.random() < 0.1:
            self.page.keyboard.press(self.chance.choice("uda"))
        self.page.mouse.up()

    def any_card(self, screen):
        _, _, x, y, width, height = self.chance.choice([card for cards in screen.values() for card in cards])
        return x + self.chance.random() * width, y + self.chance.random() * height / 2

    def middle_of(self, pile):
        box = self.table.box(self.table.at(pile))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def aim(self, screen):
        position = self.position(screen)
        moves = legal_moves(position)
        move = self.chance.choice(moves) if moves else DEAL
        if move == DEAL:
            self.tap(*self.middle_of(STOCK)) if moves else self.page.keyboard.press("u")
            return
        source = source_pile(position, move).name
        target = position.foundation_for(position[source][-1]) if move.target == HOME else move.target
        _, _, x, y, width, _ = screen[source][-move.size]
        # The corner that no fan covers.
        across = width * (0.9 if len(screen[source]) > 1 and x < screen[source][0][2] else 0.15)
        if self.chance.random() < 0.5:
            self.tap(x + across, y + 4)
            return
        place = self.table.box(self.table.at(target))
        end = screen[target][-1][2:4] if screen[target] else (place["x"], place["y"])
        self.drag((x + across, y + 4), [each + across + self.chance.uniform(-0.4, 0.4) * width for each in end])

    def do_anything(self):
        screen = self.screen()
        kind = self.chance.choices(["aim", "tap", "drag", "key", "undo", "redo", "button"], [10, 3, 2, 4, 3, 1, 1])[0]
        if kind == "aim":
            self.aim(screen)
        elif kind == "tap":
            point = self.any_card(screen)
            for _ in range(self.chance.choice([1, 1, 2])):
                self.tap(*point)
        elif kind == "drag":
            self.drag(self.any_card(screen), self.any_card(screen))
        elif kind == "key":
            self.page.evaluate("document.activeElement.closest('#felt') || document.activeElement.blur()")
            self.page.keyboard.press(self.chance.choice(KEYS))
        elif kind == "button":
            self.tap(*self.table.point(self.page.locator(self.chance.choice(["#undo", "#redo", "#restart"]))))
        else:
            self.page.keyboard.press("Control+z" if kind == "undo" else "Control+y")


@pytest.fixture
def saves(monkeypatch):
    """Every save that succeeds, with the time at which it began."""
    made = []
    save = SessionStore.save

    def watched(store, change):
        began = time.time() * 1000
        if is_stored := save(store, change):
            made.append((began, change.played))
        return is_stored

    async def watched_promptly(store, change):
        return watched(store, change)

    monkeypatch.setattr(SessionStore, "save", watched)
    monkeypatch.setattr(SessionStore, "save_promptly", watched_promptly)
    return made


def as_far_as_the_player_chose(history, before):
    """The position and, for a new step, those before the cards that went home by themselves once they turned up."""
    if before and (history.cursor != before.cursor + 1 or history.can_redo):
        return [history.position]
    position = history.at(history.cursor - 1).position
    return [position := play(position, move) for move in history.last_step]


@pytest.mark.parametrize(
    ("game_id", "size", "settings"),
    [
        ("yukon", DESKTOP, {}),
        pytest.param("klondike-3", PHONE, {"autoplay": "on"}, marks=pytest.mark.exhaustive),
        pytest.param("beleaguered-castle", DESKTOP, {"autoplay": "on"}, marks=pytest.mark.exhaustive),
        pytest.param("spider-1", PHONE, {}, marks=pytest.mark.exhaustive),
        pytest.param("pyramid", PHONE, {}, marks=pytest.mark.exhaustive),
    ],
)
def test_what_is_stored_is_what_was_shown(new_table, link, saves, game_id, size, settings):
    game = GAMES[game_id]
    chance = random.Random(f"{SEED} {game_id}")
    # Some deals of the castles have no move at all.
    deals = iter(lambda: chance.randint(1, 30_000), None)
    deal = next(number for number in deals if len(legal_moves(History.start(game, number).position)) > 1)
    table = new_table(size, address=link.address, reduced_motion="reduce", has_touch=size == PHONE)
    page = table.page
    shown = []
    page.on("console", lambda line: line.text.startswith("shown") and shown.append(line.text.split()[1:]))
    page.add_init_script(READ_SCREEN)
    page.request.post("/settings", form={"whole_form": "yes", **settings})
    table.open(game_id, deal).wait_for_copy()
    hand = Hand(table, game, deal, chance)

    for _ in range(ROUNDS):
        for _ in range(GESTURES_IN_A_ROUND):
            if chance.random() < 0.12:
                link.latency = chance.choice([0, 0.05, 0.3])
                link.set(chance.choice(["up", "up", "cut", "deaf", "hung"]))
            if chance.random() < 0.04 and link.state != "hung":
                page.reload()
                page.locator("[data-ui-ready]").wait_for()
            hand.do_anything()

        last_shown = hand.position(hand.screen())
        link.latency = 0
        link.set("up")
        table.expect_all_sent()
        history = session_from_rows(game, deal, saves[-1][1]).history if saves else History.start(game, deal)
        assert hand.position(hand.screen()) == replace(history.position, redeals=0)
        chosen = [history.position, *(as_far_as_the_player_chose(history, None) if history.cursor else [])]
        told = page.locator("#notices").inner_text()
        assert last_shown.piles in [position.piles for position in chosen], f"{last_shown}\n{history.steps}\n{told}"

    # Each save must match a later showing than the save before it, and one from before it was made.
    showings = iter(
        [(int(at), tuple(tuple(map(hand.card_of.get, pile)) for pile in json.loads(text))) for at, text in shown]
    )
    before = None
    for stored_at, played in saves:
        history = session_from_rows(game, deal, played).history
        wanted = [position.piles for position in as_far_as_the_player_chose(history, before)]
        assert any(piles in wanted and at <= stored_at for at, piles in showings), history
        before = history
    assert len(saves) >= 25

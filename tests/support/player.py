"""Playing over HTTP, through the public routes and markup."""

import html
import re
import ssl
from functools import cached_property
from html.parser import HTMLParser

import httpx

# Making one for each client would load every root certificate again.
TLS = ssl.create_default_context()


class StartTags(HTMLParser):
    """Collects the attributes of each start tag in `found`."""

    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attrs):
        self.found.append(dict(attrs))


def elements_with(attribute, markup):
    """The attributes of each element that has this one. The parser is slow, so it is given no other tags."""
    parser = StartTags()
    for tag in re.findall(r"<\w[^>]*>", markup):
        if attribute in tag:
            parser.feed(tag)
    return [element for element in parser.found if attribute in element]


class Board:
    """An answer from the server. Its cards are parsed only on demand, since most boards are just played past."""

    def __init__(self, response):
        self.response = response
        self.code = response.status_code
        self.html = response.text

    @cached_property
    def attributes(self):
        """Those of the board's own element; none if the answer holds no board."""
        tag = re.search(r'<\w[^>]*\sid="board"[^>]*>', self.html)
        return elements_with("id", tag[0])[0] if tag else {}

    @cached_property
    def _piles_and_cards(self):
        return elements_with("data-pile", self.html)

    @cached_property
    def cards(self):
        return [element for element in self._piles_and_cards if "data-card" in element]

    @cached_property
    def piles(self):
        piles = {element["data-pile"]: {} for element in self._piles_and_cards}
        for card in self.cards:
            piles[card["data-pile"]][int(card["data-index"])] = card["data-card"]
        return piles

    @cached_property
    def moves(self):
        offers = [element["data-moves"] or "" for element in elements_with("data-moves", self.html)]
        return set(" ".join(offers).split())

    def __getitem__(self, name):
        return self.attributes.get(f"data-{name}")

    def text_of(self, element_id):
        found = re.search(rf'<(\w+) id="{element_id}"[^>]*>(.*?)</\1>', self.html, re.DOTALL)
        return found and " ".join(html.unescape(re.sub("<[^>]+>", " ", found[2])).split())


def _may_be_checking(record):
    """A record whose statistics are hidden sets off the same checks, but does not say so."""
    return 'id="checking"' in record or "<span hidden data-best-seconds=" in record


class Player(httpx.Client):
    def __init__(self, address, **options):
        super().__init__(base_url=address, timeout=60, **{"verify": TLS, "trust_env": False, **options})

    def get(self, url, **options):
        """Like a browser, it follows the checks that the record sets off, so none stores a verdict later in a test."""
        response = super().get(url, **options)
        if response.url.path.endswith("/me") and _may_be_checking(response.text):
            while super().get(response.url.join("me/streaks")).json()["is_checking"]:
                pass
        return response

    def open(self, game, deal):
        self.table = f"/play/{game}/{deal}"
        return self.reload()

    def reload(self):
        self.board = Board(self.get(self.table))
        return self.board

    def do(self, action, **fields):
        fields = {"revision": self.board["revision"], **fields}
        board = Board(self.post(f"{self.table}/{action}", data=fields, headers={"HX-Request": "true"}))
        if board.attributes:
            self.board = board
        return board

    def play(self, moves, **fields):
        for move in moves:
            assert self.do("move", move=move, **fields).code == 200, move
        return self.board

    def play_at_once(self, moves, spent=0):
        """From the deal, in two requests: the first move, and the rest as one step that takes `spent` for each move."""
        first, *rest = moves
        self.play([first], spent=0)
        entry = {"action": "move", "cursor": 2, "steps": ["+".join(rest)], "spent": spent * len(rest)}
        outbox = {"revision": self.board["revision"], "clock": self.board["clock"], "line": [first], "entries": [entry]}
        self.board = Board(self.post(f"{self.table}/outbox", json=outbox, headers={"HX-Request": "true"}))
        assert self.board["move-count"] == str(len(moves))
        return self.board


def visible_piles(position):
    """A position as `Board.piles` should show it."""
    return {
        name: {
            index: "down" if index < position.face_down_in(pile) else card.code
            for index, card in enumerate(position[name])
        }
        for name, pile in position.game.piles.items()
    }


def checked_record(player):
    """The text of /me once every lost deal has been checked. A busy server leaves some for a later visit."""
    for _ in range(20):
        page = player.get("/me")
        assert page.status_code == 200
        if 'id="checking"' not in page.text:
            return page.text
    raise AssertionError("the checks of lost deals never end")


def figures(player, game, checked=True):
    """The numbers that /me shows for a game, by their labels."""
    page = checked_record(player) if checked else player.get("/me").text
    box = re.search(
        rf'data-game="{game}" data-played="(\d+)" data-won="(\d+)">(.*?)</li>',
        page,
        re.DOTALL,
    )
    return {"played": int(box[1]), "won": int(box[2]), **dict(re.findall(r"<dt>(.*?)</dt><dd[^>]*>(.*?)</dd>", box[3]))}


def upload(player, data):
    return player.post("/me/import", files={"file": ("kabal.json", data)})


def attempts_of(player, query=""):
    """The attempts on the first page of Past games, each as its `data-` attributes without that prefix."""
    elements = elements_with("data-attempt", player.get(f"/me/games{query}").text)
    return [{name.removeprefix("data-"): value for name, value in element.items()} for element in elements]


def results_of(player):
    """The deal, result and move count of each attempt in Past games."""
    return [(int(each["deal"]), each["result"], int(each["move-count"])) for each in attempts_of(player)]


def best_seconds(player, game):
    elements = elements_with("data-best-seconds", player.get("/me").text)
    (element,) = [each for each in elements if each["data-game"] == game]
    return element["data-best-seconds"]


def code_of(player):
    return Board(player.post("/me/code")).text_of("code")


def games_of(player):
    return player.get("/me/export").json()["games"]


def notice_after(player, response):
    """What the page that a form leads to says was done."""
    assert response.status_code == 303
    return Board(player.get(response.headers["location"])).text_of("notice")


def whole_review(player, game, deal, query=""):
    """The review's page once its story is complete."""
    player.post(f"/review/{game}/{deal}")
    for _ in range(200):
        page = Board(player.get(f"/review/{game}/{deal}{query}"))
        if "data-working" not in page.html:
            return page
    raise AssertionError("the review never ends")

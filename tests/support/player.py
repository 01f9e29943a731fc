"""Playing over HTTP, through the public routes and markup."""

import html
import re
import ssl
from html.parser import HTMLParser

import httpx

# Making one for each client would load every root certificate again.
TLS = ssl.create_default_context()


class Board(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.response, self.code, self.html = response, response.status_code, response.text
        self.attributes, self.piles, self.moves, self.cards = {}, {}, set(), []
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        if found.get("id") == "board":
            self.attributes = found
        if "data-pile" in found:
            pile = self.piles.setdefault(found["data-pile"], {})
            if "data-card" in found:
                pile[int(found["data-index"])] = found["data-card"]
                self.cards.append(found)
        self.moves.update((found.get("data-moves") or "").split())

    def __getitem__(self, name):
        return self.attributes.get(f"data-{name}")

    def text_of(self, element_id):
        found = re.search(rf'<(\w+) id="{element_id}"[^>]*>(.*?)</\1>', self.html, re.DOTALL)
        return found and " ".join(html.unescape(re.sub("<[^>]+>", " ", found[2])).split())


class Player(httpx.Client):
    def __init__(self, address, **options):
        super().__init__(base_url=address, timeout=60, **{"verify": TLS, "trust_env": False, **options})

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

    def play(self, moves):
        for move in moves:
            assert self.do("move", move=move).code == 200, move
        return self.board


def visible_piles(position):
    """A position as `Board.piles` should show it."""
    return {
        name: {
            index: "down" if name == "s" or index < position.face_down(name) else card.code
            for index, card in enumerate(position[name])
        }
        for name in position.game.pile_names
    }


def figures(player, game):
    """The numbers that /me shows for a game, by their labels."""
    page = player.get("/me").text
    box = re.search(
        rf'data-game="{game}" data-played="(\d+)" data-won="(\d+)">(.*?)</(?:li|a)>\s*(?:<li|</ul|,|\.)',
        page,
        re.DOTALL,
    )
    return {"played": int(box[1]), "won": int(box[2]), **dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", box[3]))}


def upload(player, data):
    return player.post("/me/import", files={"file": ("kabal.json", data)})

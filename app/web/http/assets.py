"""Static files, held in memory under addresses that change when their content does."""

import hashlib
import re
from collections.abc import Mapping
from functools import cache
from pathlib import PurePath
from typing import NamedTuple, get_args

import brotli
import deflate
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from rcssmin import cssmin
from rjsmin import jsmin
from werkzeug.http import parse_accept_header

from ...play.player.preferences import Deck
from ...rules import Game
from ...rules.cards import DECK
from ..board.entry_scripts import entry_scripts
from ..board.layouts import MEDIA_QUERIES, all_options, arrangement_for, stylesheet_name
from ..folders import STATIC, TEMPLATES
from ..text.language import LANGUAGE_NAMES, load_language

# The mimetypes module is not used, because on some systems it calls JavaScript plain text.
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png"}

# Style sheets that are always used together are served as one, which is quicker and compresses better.
JOINED_STYLE_SHEETS = {
    "site": ("base", "surfaces", "cards"),
    "room": ("table", "board", "panels", "coach", "motion"),
    "setup-table": ("palette", "setup"),
}

_TIGHTEST_GZIP = 12

ART = Environment(
    loader=FileSystemLoader(TEMPLATES / "art"), trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
)


class Asset(NamedTuple):
    body: bytes
    media_type: str

    def encoding_for(self, accept_encoding: str) -> str | None:
        """Browsers ask for Brotli only over HTTPS and on localhost. A PNG is compressed already."""
        accepted = parse_accept_header(accept_encoding[:200])
        return None if self.media_type == "image/png" else accepted.best_match(["br", "gzip"])


class _Bundle(NamedTuple):
    """Files that are made together, by their names."""

    files: dict[str, Asset]
    digest: str


@cache
def compressed(body: bytes, encoding: str) -> bytes:
    """A deck takes a few tenths of a second the first time, so call this on a thread."""
    if encoding == "br":
        return bytes(brotli.compress(body))
    # libdeflate packs tighter than zlib, which keeps a first visit on plain HTTP within its size.
    return bytes(deflate.gzip_compress(body, _TIGHTEST_GZIP))


class Assets:
    """The files that all games share are read at start, under one version that changes when any of them does.

    A game's own files are made when it is first opened, so that a start costs the same however many games there are.
    The version cannot cover those, so their folders carry a digest of them too, as in `js/games.3fa9c1d2e0/`.
    Both depend on the content alone, so servers of one release agree on every address.
    """

    def __init__(self, root: str, games: Mapping[str, Game]) -> None:
        self._shared = _bundle(_shared_files())
        self._folder = f"{root}/static/{self._shared.digest}"
        self._games = games
        self._bundle_of = cache(lambda game_id: _bundle(_files_of(games[game_id])))

    @property
    def shared_files(self) -> Mapping[str, Asset]:
        return self._shared.files

    def url(self, name: str) -> str:
        if name in self._shared.files:
            return f"{self._folder}/{name}"
        folder, _, file = name.rpartition("/")
        return f"{self._folder}/{folder}.{self._bundle_of(_game_id_in(file)).digest}/{file}"

    def find(self, name: str) -> Asset | None:
        """The file that an address names after its version, whichever digest the address has."""
        if name in self._shared.files:
            return self._shared.files[name]
        game_id = _game_id_in(PurePath(name).name)
        if game_id not in self._games:
            return None
        return self._bundle_of(game_id).files.get(_without_digest(name))

    def is_current(self, version: str, name: str) -> bool:
        """Whether this is the address that pages give today for a file that `find` has found."""
        plain_name = name if name in self._shared.files else _without_digest(name)
        return self.url(plain_name).endswith(f"/static/{version}/{name}")


def _game_id_in(file_name: str) -> str:
    return file_name.partition(".")[0]


def _without_digest(name: str) -> str:
    return re.sub(r"\.[0-9a-f]+/", "/", name)


def _bundle(sources: Mapping[str, bytes]) -> _Bundle:
    bodies = {name: _without_comments(name, body) for name, body in sources.items()}
    files = {name: Asset(body, MEDIA_TYPES.get(PurePath(name).suffix, "text/plain")) for name, body in bodies.items()}
    return _Bundle(files, digest=hashlib.sha256(b"".join(bodies.values())).hexdigest()[:10])


def _shared_files() -> dict[str, bytes]:
    paths = sorted(path for path in STATIC.rglob("*") if path.is_file() and path.suffix != ".ts")
    files = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
    files |= {f"img/decks/{name}.svg": _deck(name).encode() for name in get_args(Deck)}
    for name, parts in JOINED_STYLE_SHEETS.items():
        files[f"css/{name}.css"] = b"".join(files[f"css/{part}.css"] for part in parts)
    return files


def _files_of(game: Game) -> dict[str, bytes]:
    """Its layouts and its scripts. The name of each begins with the game's id and a full stop."""
    files = entry_scripts([game], map(load_language, LANGUAGE_NAMES))
    extras = "".join((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in _extra_style_sheets(game))
    for options in all_options(game):
        by_query = {query: arrangement_for(game, options, screen) for screen, query in MEDIA_QUERIES.items()}
        layout = ART.get_template("layout.css").render(game=game, by_query=by_query)
        files[stylesheet_name(game, options)] = layout + extras
    return {name: text.encode() for name, text in files.items()}


def _extra_style_sheets(game: Game) -> list[str]:
    """They are served with its layout, so that only the games that need them pay for them."""
    counts_passes = game.stock_rule.refills_from and not game.stock_rule.cycles
    is_needed = {"quick": not game.tableau.builds, "standing": game.stakes or counts_passes}
    return [name for name in is_needed if is_needed[name]]


@cache
def _deck(name: str) -> str:
    return ART.get_template("deck.svg").render(name=name, cards=DECK)


def _without_comments(name: str, body: bytes) -> bytes:
    """Comments, types and indentation would be a third of a first visit. Each file stays its own, with its names."""
    if name.startswith("js/"):
        return bytes(jsmin(body))
    if name.endswith(".svg"):
        return re.sub(rb">\s+<", b"><", re.sub(rb"(?s)<!--.*?-->", b"", body))
    return bytes(cssmin(body)) if name.startswith("css/") else body

"""Static files, held in memory under one version that changes when any of them does."""

import hashlib
import re
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import PurePath
from typing import NamedTuple, get_args

import brotli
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
}

_GZIP_FORMAT = 16 + zlib.MAX_WBITS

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


@cache
def compressed(body: bytes, encoding: str) -> bytes:
    """A deck takes a few tenths of a second the first time, so call this on a thread."""
    if encoding == "br":
        return bytes(brotli.compress(body))
    # Less memory than the default means shorter blocks, each with its own codes, which packs a deck tighter.
    gzip = zlib.compressobj(level=9, wbits=_GZIP_FORMAT, memLevel=5)
    return gzip.compress(body) + gzip.flush()


class Assets:
    def __init__(self, root: str, games: Mapping[str, Game]) -> None:
        paths = sorted(path for path in STATIC.rglob("*") if path.is_file() and path.suffix != ".ts")
        bodies = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}
        bodies |= _generated_files(games)
        for name, parts in JOINED_STYLE_SHEETS.items():
            bodies[f"css/{name}.css"] = b"".join(bodies[f"css/{part}.css"] for part in parts)
        bodies = {name: _without_comments(name, body) for name, body in bodies.items()}
        self.version = hashlib.sha256(b"".join(bodies.values())).hexdigest()[:10]
        self.files = {
            name: Asset(body, MEDIA_TYPES.get(PurePath(name).suffix, "text/plain")) for name, body in bodies.items()
        }
        self._folder = f"{root}/static/{self.version}"

    def url(self, name: str) -> str:
        return f"{self._folder}/{name}"


def _generated_files(games: Mapping[str, Game]) -> dict[str, bytes]:
    """The files that are made at start: the decks, and each game's layouts and script."""
    files = {f"img/decks/{name}.svg": _deck(name) for name in get_args(Deck)}
    for game in games.values():
        for options in all_options(game):
            by_query = {query: arrangement_for(game, options, screen) for screen, query in MEDIA_QUERIES.items()}
            files[stylesheet_name(game, options)] = ART.get_template("layout.css").render(game=game, by_query=by_query)
    files |= entry_scripts(games.values(), map(load_language, LANGUAGE_NAMES))
    return {name: text.encode() for name, text in files.items()}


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

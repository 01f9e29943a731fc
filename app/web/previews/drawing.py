"""A deal's opening position as a PNG, in the default deck."""

import base64
import subprocess
import sys
from functools import cache
from pathlib import Path

from ...play.player.preferences import DEFAULTS
from ...rules import Card, Game, deal
from ...rules.setups import Start
from ..board.layouts import Screen
from ..board.pictures import picture_of
from ..board.view_model import FACE_DOWN
from ..folders import STATIC
from ..http.assets import ART

# This is the size that Open Graph asks for.
WIDTH = 1200
HEIGHT = 630
LONGEST_DRAWING_SECONDS = 30
# With -P, the files beside the program cannot hide a library of the same name.
_RASTERISE = (sys.executable, "-P", str(Path(__file__).with_name("rasterise.py")))


def preview_png(game: Game, number: Start) -> bytes:
    """It waits for another process, so call it on a thread. Raises `subprocess.TimeoutExpired`."""
    return _rasterised(preview_svg(game, number).encode())


def preview_svg(game: Game, number: Start) -> str:
    """It is drawn from a `Picture`, which does not hold the faces of hidden cards."""
    opening = deal(game, number)
    # Of the table's layouts, the one whose cards come out larger.
    pictures = [picture_of(opening, DEFAULTS, screen) for screen in (Screen.DESKTOP, Screen.SIDEWAYS, Screen.SQUARE)]
    picture = min(pictures, key=lambda each: max(each.width / WIDTH, each.height / HEIGHT))
    faces = {(card.face, card.edge) for card in picture.cards if card.face != FACE_DOWN}
    return ART.get_template("preview.svg").render(
        width=WIDTH,
        height=HEIGHT,
        picture=picture,
        deck=DEFAULTS.deck,
        faces=[(Card(code), edge) for code, edge in sorted(faces)],
        back=_back_as_address(),
    )


@cache
def _back_as_address() -> str:
    """Drawing its pattern anew for every hidden card would take most of a preview's time."""
    art = (STATIC / "img" / "backs" / f"{DEFAULTS.card_back}.svg").read_text(encoding="utf-8")
    back = _rasterised(ART.get_template("preview-back.svg").render(art=art).encode())
    return f"data:image/png;base64,{base64.b64encode(back).decode()}"


def _rasterised(svg: bytes) -> bytes:
    return subprocess.check_output(_RASTERISE, input=svg, timeout=LONGEST_DRAWING_SECONDS)

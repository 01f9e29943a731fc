"""Writing piles and cards as HTML."""

from collections.abc import Callable, Iterable, Set
from functools import cache, lru_cache
from typing import Any

from jinja2 import Template
from markupsafe import Markup

from ...play.player.preferences import Preferences
from ...rules import Card, History
from .pictures import CARD_HEIGHT, CARD_WIDTH, PicturedCard
from .view_model import FACE_DOWN, card_views, pile_views

_CARD_SIZE = f'width="{CARD_WIDTH}" height="{CARD_HEIGHT}"'


class BoardMarkup:
    """A macro call for every card would cost more than all the rest of a move, so the macros' output is cached."""

    def __init__(self, pieces: Template) -> None:
        macros: Any = pieces.module
        # Joining turns the Markup into a plain string, which is quicker to format.
        self._card_face = cache(lambda *arguments: "".join(macros.card_face(*arguments)))
        self._pile = lru_cache(maxsize=4096)(macros.pile)

    def piles(self, history: History, deck: str) -> Markup:
        game = history.game
        return Markup("".join([self._pile(deck, game, view) for view in pile_views(history.position)]))

    def cards(self, history: History, moved: Set[Card], deck: str, shows_face_down: bool = False) -> Markup:
        """Every value here is notation from the rules core, so none needs escaping."""
        views = card_views(history.position, history.deal, moved)
        # Nothing can be played until these are named, and their made-up faces must not show.
        unnamed = history.cards_to_name
        elements = []
        for serial, code, pile, index, is_top, buried, just_moved, choices in views:
            marks = " data-top" if is_top else ""
            if unnamed:
                choices = None
                if history.position[pile][index] in unnamed:
                    code, buried, marks = FACE_DOWN, True, f"{marks} data-unnamed"
            if just_moved:
                marks += " data-moved"
            if choices:
                marks += f' data-moves="{choices.moves}" data-click="{choices.click}" data-home="{choices.home}"'
            shown = history.position[pile][index].code if shows_face_down and code == FACE_DOWN else ""
            face = self._card_face(deck, code, buried, shown)
            elements.append(f'<div id="k{serial}" data-pile="{pile}" data-index="{index}"{marks} {face}')
        return Markup("".join(elements))


class PictureMarkup:
    """The cards of a still picture. The start page has hundreds, which is too many for a loop in a template."""

    def __init__(self, static_url: Callable[[str], str]) -> None:
        self._static_url = static_url

    def cards(self, cards: Iterable[PicturedCard], preferences: Preferences) -> Markup:
        deck = self._static_url(f"img/decks/{preferences.deck}.svg")
        back = self._static_url(f"img/backs/{preferences.card_back}.svg")
        elements = []
        for x, y, face, edge in cards:
            marks = f'data-face="{face}" data-edge="{edge}"' if edge else f'data-face="{face}"'
            art = f'<image href="{back}" {_CARD_SIZE}/>' if face == FACE_DOWN else f'<use href="{deck}#{face}"/>'
            elements.append(f'<g {marks} transform="translate({x} {y})"><rect {_CARD_SIZE} rx="7"/>{art}</g>')
        return Markup("".join(elements))

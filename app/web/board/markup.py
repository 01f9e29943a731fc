"""Writing piles and cards as HTML."""

from collections.abc import Callable, Iterable, Set
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from jinja2 import Template
from markupsafe import Markup

from ...play.player.preferences import Preferences
from ...rules import Card, History, Position
from ...rules.cards import DECK
from .pictures import CARD_HEIGHT, CARD_WIDTH, PicturedCard
from .view_model import FACE_DOWN, cards_showing, choices_by_card, pile_views, serials

_CARD_SIZE = f'width="{CARD_WIDTH}" height="{CARD_HEIGHT}"'


class BoardMarkup:
    """A macro call for every card would cost more than all the rest of a move, so the macros' output is cached."""

    def __init__(self, pieces: Template) -> None:
        macros: Any = pieces.module
        self._faces = cache(partial(_faces_in, macros.card_face))
        self._pile = lru_cache(maxsize=4096)(macros.pile)

    def piles(self, history: History, deck: str) -> Markup:
        game = history.game
        return Markup("".join([self._pile(deck, game, view) for view in pile_views(history.position)]))

    def cards(self, history: History, moved: Set[Card], deck: str, shows_face_down: bool = False) -> Markup:
        """Every value here is notation from the rules core, so none needs escaping."""
        position = history.position
        game = position.game
        serial_of = serials(game, history.deal)
        unnamed = history.cards_to_name
        marks_of = _marks_by_card(position, moved, unnamed)
        open_faces, buried_faces, readable_backs = self._faces(deck)
        back = buried_faces[FACE_DOWN]
        # They are in the order of the deal, so that no move reorders the page's elements.
        elements = [""] * len(serial_of)
        for pile, cards in zip(game.piles.values(), position.piles, strict=True):
            if not cards:
                continue
            face_down = position.face_down_in(pile)
            buried = len(cards) - cards_showing(game, pile)
            places = _places(pile.name, len(cards))
            for index, card in enumerate(cards):
                if index < face_down:
                    face = readable_backs[card.code] if shows_face_down else back
                elif card in unnamed:
                    # Its made-up face must not show.
                    face = back
                else:
                    face = buried_faces[card.code] if index < buried else open_faces[card.code]
                serial = serial_of[card]
                elements[serial] = f'<div id="k{serial}" {places[index]}{marks_of.get(card, "")} {face}'
        return Markup("".join(elements))


class _Faces(NamedTuple):
    """The ends of the cards' elements in one deck, by their codes."""

    open: dict[str, str]
    # These are hidden from screen readers.
    buried: dict[str, str]
    readable_backs: dict[str, str]


def _faces_in(macro: Callable[..., Markup], deck: str) -> _Faces:
    def face(code: str, is_buried: bool, shown: str = "") -> str:
        # Joining turns the Markup into a plain string, which is quicker to format.
        return "".join(macro(deck, code, is_buried, shown))

    codes = [card.code for card in DECK]
    return _Faces(
        open={code: face(code, False) for code in codes},
        buried={code: face(code, True) for code in (*codes, FACE_DOWN)},
        readable_backs={code: face(FACE_DOWN, True, code) for code in codes},
    )


@lru_cache(maxsize=1024)
def _places(pile: str, size: int) -> tuple[str, ...]:
    """The attributes that say where each card of a pile lies."""
    *covered, top = (_place(pile, index) for index in range(size))
    return *covered, f"{top} data-top"


@cache
def _place(pile: str, index: int) -> str:
    return f'data-pile="{pile}" data-index="{index}"'


def _marks_by_card(position: Position, moved: Set[Card], unnamed: list[Card]) -> dict[Card, str]:
    """The attributes that only some cards have."""
    marks = dict.fromkeys(moved, " data-moved")
    if unnamed:
        # Nothing can be played until these are named.
        return marks | {card: f" data-unnamed{marks.get(card, '')}" for card in unnamed}
    for card, (moves, click, home) in choices_by_card(position).items():
        marks[card] = f'{marks.get(card, "")} data-moves="{moves}" data-click="{click}" data-home="{home}"'
    return marks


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

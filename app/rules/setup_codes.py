"""A setup as a short code for an address. A code means the same position for ever: never change this format.

It is `p` for a position or `q` for a puzzle, the version as one digit, a number in base 62, and five more such digits
that are a CRC-32 of the game and all that. The number's digits have mixed radices, and the lowest comes first:

1. For a puzzle, its theme (radix 64) and difficulty (4). For a position, whether any card is unknown (2).
2. The redeals (16).
3. Each pile, from the game's last to its first: its size, its face-down cards if it is in the tableau of a game that
   hides some there, and its cards from the bottom up.

A card is its place among the sorted codes of the cards that have not come yet, and the place after them is an unknown
card. Of a foundation that is one suit in order, only the first card is written.
"""

import re
import string
import zlib
from collections import Counter
from functools import lru_cache
from typing import TypeVar

from .cards import KING
from .deal_numbers import parse_deal_number
from .game import Game
from .piles import PileKind, PileSpec
from .position import Position
from .setup_checks import CodePile, codes_in, flaws_in, has_foundation_runs, run_from, view_of
from .setups import Difficulty, PuzzleLabel, Setup, Start, Theme
from .view import View

VERSION = 1
POSITION_LETTER = "p"
PUZZLE_LETTER = "q"
# What is meant as a code, whether or not it is whole.
CODE_PATTERN = f"[{POSITION_LETTER}{PUZZLE_LETTER}][0-9][0-9A-Za-z]*"

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_CHECKSUM_DIGITS = 5
_LONGEST_CODE = 200
_THEMES = 64
_DIFFICULTIES = 4
_REDEALS = 16

Choice = TypeVar("Choice")


class BadSetup(ValueError):
    """The code is cut, altered, or for another game; or with `newer`, from a later release."""

    def __init__(self, newer: bool = False) -> None:
        super().__init__("the position is from a newer release" if newer else "the position's code is cut or altered")
        self.newer = newer


def setup_from(cards: View | Position, puzzle: PuzzleLabel | None = None) -> Setup:
    """The game must be able to have the position, as it can any that was played or read from a board."""
    return decode_setup(cards.game, _encode(cards, puzzle))


def as_named(start: Start) -> Start:
    """The same start with its named cards in its address, so that others get them too."""
    return setup_from(start.known) if isinstance(start, Setup) and start.named else start


def parse_start(game: Game, text: str) -> Start:
    """A deal number or a setup's code. Raises `BadDealNumber` or `BadSetup`."""
    code = text.strip().rstrip("./")
    return decode_setup(game, code) if re.fullmatch(CODE_PATTERN, code) else parse_deal_number(text)


# Every move at a setup's table names it again.
@lru_cache(maxsize=256)
def decode_setup(game: Game, code: str) -> Setup:
    """Raises `BadSetup`."""
    body = code[:-_CHECKSUM_DIGITS]
    if len(code) > _LONGEST_CODE or not re.fullmatch(CODE_PATTERN, body) or with_checksum(game, body) != code:
        raise BadSetup
    if int(body[1]) != VERSION:
        raise BadSetup(newer=int(body[1]) > VERSION)

    number = _MixedRadix(sum(_DIGITS.index(digit) * len(_DIGITS) ** power for power, digit in enumerate(body[2:])))
    puzzle = _take_label(number) if body[0] == PUZZLE_LETTER else None
    has_unknown = puzzle is None and bool(number.take(2))
    view = _take_view(game, number, has_unknown)
    # A position has only one code, and the checksum keeps out accidents but not a code that was made by hand.
    if _encode(view, puzzle) != code or any(flaws_in(view)):
        raise BadSetup
    return Setup(code, view, puzzle)


def with_checksum(game: Game, body: str) -> str:
    checksum = zlib.crc32(f"{game.id}/{body}".encode()) % len(_DIGITS) ** _CHECKSUM_DIGITS
    return body + _in_base_62(checksum).ljust(_CHECKSUM_DIGITS, _DIGITS[0])


class _MixedRadix:
    """A whole number to which digits of any radix are put, or from which they are taken, lowest first."""

    def __init__(self, value: int = 0) -> None:
        self.value = value
        self._place_value = 1

    def put(self, digit: int, radix: int) -> None:
        self.value += digit * self._place_value
        self._place_value *= radix

    def take(self, radix: int) -> int:
        self.value, digit = divmod(self.value, radix)
        return digit

    def take_one_of(self, choices: list[Choice]) -> Choice:
        if not choices:
            raise BadSetup
        return choices[self.take(len(choices))]


def _in_base_62(value: int) -> str:
    """The lowest digit comes first."""
    digits = ""
    while value:
        value, digit = divmod(value, len(_DIGITS))
        digits += _DIGITS[digit]
    return digits


class _CardsLeft:
    """The cards that have not come yet, which set the radix of the next digit."""

    def __init__(self, game: Game, has_unknown: bool) -> None:
        self._game = game
        self._copies = Counter(card.code for card in game.pack)
        self._unknown: list[str | None] = [None] if has_unknown else []
        self.places = len(game.pack)

    @property
    def choices(self) -> list[str | None]:
        return [*sorted(+self._copies), *self._unknown]

    def is_run(self, pile: PileSpec) -> bool:
        return pile.kind is PileKind.FOUNDATION and has_foundation_runs(self._game)

    def sizes(self, pile: PileSpec) -> int:
        if pile.kind in (PileKind.CELL, PileKind.PLACE):
            return 2
        return (KING if self.is_run(pile) else self.places) + 1

    def use(self, codes: CodePile) -> None:
        known = [code for code in codes if code]
        self._copies.subtract(known)
        self.places -= len(codes)
        if self.places < 0 or any(self._copies[code] < 0 for code in known):
            raise BadSetup


def _may_hide(game: Game, pile: PileSpec) -> bool:
    return game.hides_cards_in_tableau and pile.index < game.columns


def _encode(cards: View | Position, puzzle: PuzzleLabel | None) -> str:
    game = cards.game
    piles = codes_in(cards)
    has_unknown = any(None in pile for pile in piles)
    number = _MixedRadix()
    if puzzle:
        number.put(puzzle.theme, _THEMES)
        number.put(puzzle.difficulty, _DIFFICULTIES)
    else:
        number.put(has_unknown, 2)
    number.put(cards.redeals, _REDEALS)

    left = _CardsLeft(game, has_unknown)
    for pile in reversed(list(game.piles.values())):
        codes = piles[pile.index]
        number.put(len(codes), left.sizes(pile))
        if _may_hide(game, pile):
            number.put(cards.hidden[pile.index], len(codes) + 1)
        for index, code in enumerate(codes):
            if index == 0 or not left.is_run(pile):
                choices = left.choices
                number.put(choices.index(code), len(choices))
            left.use([code])
    letter = PUZZLE_LETTER if puzzle else POSITION_LETTER
    return with_checksum(game, f"{letter}{VERSION}{_in_base_62(number.value)}")


def _take_label(number: _MixedRadix) -> PuzzleLabel:
    try:
        return PuzzleLabel(Theme(number.take(_THEMES)), Difficulty(number.take(_DIFFICULTIES)))
    except ValueError as error:
        raise BadSetup(newer=True) from error


def _take_view(game: Game, number: _MixedRadix, has_unknown: bool) -> View:
    redeals = number.take(_REDEALS)
    left = _CardsLeft(game, has_unknown)
    piles: list[CodePile] = []
    hidden = [0] * game.columns
    for pile in reversed(list(game.piles.values())):
        size = number.take(left.sizes(pile))
        if _may_hide(game, pile):
            hidden[pile.index] = number.take(size + 1)
        codes: list[str | None] = []
        while len(codes) < size:
            code = number.take_one_of(left.choices)
            taken: CodePile = run_from(code, size) if code and left.is_run(pile) and not codes else [code]
            left.use(taken)
            codes += taken
        piles.insert(0, codes)
    if left.places:
        raise BadSetup
    return view_of(game, piles, hidden, redeals)

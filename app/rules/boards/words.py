"""Cutting a line into words, and reading each as a card if it is one."""

import html
import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..cards import RANKS

_SUIT_LETTERS = str.maketrans("♣♧♠♤♥♡❤♦♢◆", "CCSSHHHDDD")
_SUIT = "[CSHD♣♧♠♤♥♡❤♦♢◆]"
_RANK = "10|[1-9ATJQK]"
_RANK_FIRST = re.compile(rf"(?P<rank>{_RANK})(?P<suit>{_SUIT})(?:/[1-8])?", re.IGNORECASE | re.ASCII)
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})(?P<rank>{_RANK})", re.IGNORECASE | re.ASCII)
# A rank and a suit may stand apart, as in "10 ♦". That is seen only where a whole line is written so.
_RANK_APART = re.compile(rf"(?:[\s,;<>]*+(?:{_RANK}) {_SUIT})++[\s,;>]*+", re.IGNORECASE | re.ASCII)
_SUIT_APART = re.compile(rf"(?:[\s,;<>]*+{_SUIT} (?:{_RANK}))++[\s,;>]*+", re.IGNORECASE | re.ASCII)
# As fc-solve writes a foundation's height.
_HEIGHT = re.compile(rf"(?P<suit>{_SUIT})[-=](?P<rank>0|{_RANK})", re.IGNORECASE | re.ASCII)
_UNKNOWN = re.compile(r"\?{1,2}|[Xx]{2}|##|🂠")
_EMPTY = re.compile(r"[-_.*\u2013\u2014]++|(?i:empty|tom)")
_WORD = re.compile(r"<[^<>\t,;|]*+>|[^\s,;|<]++|<")
_CELL_BORDER = re.compile(r"[\t,;|]")
# A terminal's colours, and bold type in Markdown.
_STYLING = re.compile(r"\x1b\[[0-9;]*+m|(?<!\*)\*\*(?=\w)|(?<=\w)\*\*")
_ENTITY = re.compile(r"&#?[0-9A-Za-z]{1,8};")
# Unicode has a character for each card. A suit's row has a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + place): f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate("A23456789TJ QK")
    if rank != " "
}
# Emoji selectors, invisible marks, and the quotes and brackets of a list that was copied from a program.
_CLEANING = str.maketrans(
    _PICTURES | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060\x00\x1a", "") | dict.fromkeys("\"'“”[]`", " ")
)


class Kind(Enum):
    CARD = auto()
    UNKNOWN = auto()
    # A mark for a place that has no card.
    EMPTY = auto()
    # A foundation, with the code of its top card, or with none if it is empty.
    HEIGHT = auto()
    OTHER = auto()


class Word(NamedTuple):
    kind: Kind
    text: str
    line: int
    code: str | None = None
    is_face_down: bool = False
    # Where it stands in its line: after how many tabs, commas or the like, and at which characters.
    cell: int = 0
    start: int = 0
    end: int = 0

    @property
    def is_card(self) -> bool:
        return self.kind in (Kind.CARD, Kind.UNKNOWN)

    @property
    def is_mistyped(self) -> bool:
        """Whether it is no card, but a slip of one key away from being one."""
        near_miss = rf"(?:{_RANK}|0|1[1-3])[^\d\s]|[^\W_]{_SUIT}|1[1-3]{_SUIT}"
        return self.kind is Kind.OTHER and bool(re.fullmatch(near_miss, self.text, re.IGNORECASE))


def unwritten_cards(codes: list[str]) -> list[Word]:
    return [Word(Kind.CARD, code, line=0, code=code) for code in codes]


def unknown_cards(count: int, line: int = 0) -> list[Word]:
    return [Word(Kind.UNKNOWN, "??", line, is_face_down=True)] * count


def cleaned(text: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _STYLING.sub("", text))
    return unicodedata.normalize("NFKC", text).translate(_CLEANING)


def words_in(text: str, line: int) -> list[Word]:
    if _RANK_APART.fullmatch(text):
        text = re.sub(rf" (?={_SUIT})", "", text, flags=re.IGNORECASE)
    elif _SUIT_APART.fullmatch(text):
        text = re.sub(rf"(?<={_SUIT}) ", "", text, flags=re.IGNORECASE)
    words: list[Word] = []
    cell = 0
    last_end = 0
    for found in _WORD.finditer(text):
        cell += len(_CELL_BORDER.findall(text, last_end, found.start()))
        last_end = found.end()
        blank = Word(Kind.OTHER, found[0], line, cell=cell, start=found.start(), end=found.end())
        words += _read(blank)
    return words


def card_codes(text: str) -> tuple[str, ...]:
    """The codes of some cards, however they are written. Any other word stays as it is."""
    return tuple(
        word.code if word.kind is Kind.CARD and word.code else word.text for word in words_in(cleaned(text), 1)
    )


def _read(word: Word) -> Iterator[Word]:
    """Several cards may stand in one pair of brackets, or with no space between them."""
    if len(word.text) > 2 and word.text[0] + word.text[-1] in ("<>", "()"):
        for part in word.text[1:-1].split():
            yield from _read(word._replace(text=part, is_face_down=True))
        return
    if _EMPTY.fullmatch(word.text):
        yield word._replace(kind=Kind.EMPTY)
        return
    text = word.text.rstrip(".")
    if _UNKNOWN.fullmatch(text):
        yield word._replace(kind=Kind.UNKNOWN, is_face_down=True)
    elif height := _HEIGHT.fullmatch(text):
        yield word._replace(kind=Kind.HEIGHT, code=None if height["rank"] == "0" else _code_of(height))
    elif codes := _cards_in(text, _RANK_FIRST) or _cards_in(text, _SUIT_FIRST):
        yield from (word._replace(kind=Kind.CARD, code=code) for code in codes)
    else:
        yield word


def _cards_in(text: str, pattern: re.Pattern[str]) -> list[str]:
    """The codes, if the text is nothing but cards."""
    cards = list(pattern.finditer(text))
    # "Stack" and "that" would otherwise come close to being cards.
    is_plain_word = len(cards) > 1 and text.isalpha()
    return [] if is_plain_word or "".join(card[0] for card in cards) != text else list(map(_code_of, cards))


def _code_of(card: re.Match[str]) -> str:
    rank = card["rank"].upper()
    return (RANKS[int(rank) - 1] if rank.isdigit() else rank) + card["suit"].upper().translate(_SUIT_LETTERS)

"""Sorting a text's lines into those that name a pile, those of the tableau, and those that are passed over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from .words import Kind, Word, cleaned, unknown_cards, words_in


class Label(Enum):
    NONE = auto()
    # A bare number, which counts either columns or rows.
    NUMBER = auto()
    ROW = auto()
    COLUMN = auto()
    CELLS = auto()
    FOUNDATIONS = auto()
    # The first is listed in the order of drawing, and the second from the bottom up, as the rules core writes it.
    TALON = auto()
    STOCK = auto()
    WASTE = auto()
    RESERVE = auto()
    REDEALS = auto()


_NAMES = {
    Label.ROW: "rows?|rad",
    Label.COLUMN: "t|col|columns?|cascade|pile|stack|tableau|kolonne",
    Label.CELLS: "c|fc|free ?cells?|cells?|celler?",
    Label.FOUNDATIONS: "f|founds?|foundations?|home|discards?|discard pile|grunnbunker?|vrakbunke",
    Label.TALON: "talon|stock|deck|trekkbunke",
    Label.STOCK: "s",
    Label.WASTE: "w|waste|kastebunke",
    Label.RESERVE: "r|reserve",
    Label.REDEALS: "redeals",
}
_ANY_NAME = "|".join(f"(?P<{label.name}>{names})" for label, names in _NAMES.items())
_NUMBER = r" ?#?(?P<number>[0-9]{1,3})?"
_LABEL = re.compile(rf"[\s,;|]*+(?:{_ANY_NAME})?{_NUMBER} *+(?::|(?<=[0-9])[.)](?=\s|$))", re.IGNORECASE)
# In a spreadsheet a label has a cell of its own, and so may lack its colon. A single letter would be a card's suit.
_LABEL_WITHOUT_COLON = re.compile(
    rf"[\s,;|]*+(?=[a-z]{{2}})(?:{_ANY_NAME})(?:{_NUMBER}(?=[\t,;|]|$)|(?= ))", re.IGNORECASE
)
# The rules core writes all piles on one line.
_BEFORE_NEXT_PILE = re.compile(r"\|(?= *+(?:[tcf][0-9]{1,2}|[swrf]|redeals):)", re.IGNORECASE)
_COMMENT = re.compile(r"\s*+(?:#(?!#(?:\s|$))|//)")
_BETWEEN_POSITIONS = re.compile(r"={4,}\s*+")
# Without its option -p, fc-solve draws this under its cells.
_UNDER_CELLS = re.compile(r"(?:--- )++\s*+|--- (?:--- )*+---")


class Line(NamedTuple):
    number: int
    label: Label
    # The label as it was written, and the number in it.
    name: str
    pile_number: int | None
    words: list[Word]

    @property
    def cards(self) -> list[Word]:
        return [word for word in self.words if word.is_card]

    def without_remark(self) -> "Line":
        """The line without the words after its last card, unless they may be meant as cards."""
        if not self.cards:
            return self
        words = list(self.words)
        while words[-1].kind is Kind.OTHER and not words[-1].is_mistyped:
            words.pop()
        return self._replace(words=words)

    @property
    def is_of_tableau(self) -> bool:
        return self.label in (Label.NONE, Label.NUMBER, Label.ROW, Label.COLUMN)


@dataclass
class Text:
    lines: list[Line] = field(default_factory=list)
    # Lines with words that are no part of the board, such as a title.
    passed_over: list[Line] = field(default_factory=list)
    # The dashes that fc-solve draws over the columns, which say where each stands.
    ruler: list[Word] = field(default_factory=list)


def sort_lines(text: str, pack_size: int) -> Text:
    written = list(enumerate(cleaned(text).splitlines(), 1))
    whole = _sorted(written)
    ends = [number for number, line in written if _BETWEEN_POSITIONS.fullmatch(line)]
    headers = [line for line in whole.lines if line.label is Label.FOUNDATIONS]
    if sum(len(line.cards) for line in whole.lines) <= pack_size and len(headers) < 2:
        return whole
    # A solver's output has a position after every move, and the first is the one to start from.
    first_with_cards = next((line.number for line in whole.lines if line.cards), 0)
    last = next((end for end in ends if end > first_with_cards), len(written))
    first = _sorted(written[:last])
    first.passed_over += [line for line in whole.lines if line.number > last]
    return first


def _sorted(written: list[tuple[int, str]]) -> Text:
    text = Text()
    over_cells = {number - 1 for number, line in written if _UNDER_CELLS.fullmatch(line)}
    for number, whole_line in written:
        if _COMMENT.match(whole_line):
            text.passed_over.append(Line(number, Label.NONE, "", None, []))
        elif number - 1 not in over_cells:
            for part in _BEFORE_NEXT_PILE.split(whole_line):
                for line in _lines_in(part, number, is_cells=number in over_cells):
                    _file(text, line)
    return text


def _lines_in(text: str, number: int, is_cells: bool) -> Iterator[Line]:
    """fc-solve's first line holds both the cells and the foundations, and names neither."""
    if label := _LABEL.match(text) or _LABEL_WITHOUT_COLON.match(text):
        pile_number = int(label["number"]) if label["number"] else None
        unnamed = Label.COLUMN if pile_number is None else Label.NUMBER
        kind = next((each for each in _NAMES if label[each.name]), unnamed)
        name = label[0].strip(" \t,;|:")
        words = words_in(text[label.end() :], number)
        yield Line(number, kind, name, pile_number, _with_counts_filled(words) if kind is Label.TALON else words)
        return
    words = words_in(text, number)
    heights = [word for word in words if word.kind is Kind.HEIGHT]
    others = [word for word in words if word.kind is not Kind.HEIGHT]
    if heights:
        yield Line(number, Label.FOUNDATIONS, heights[0].text, None, heights)
    if others:
        yield Line(number, Label.CELLS if is_cells else Label.NONE, others[0].text if is_cells else "", None, others)


def _with_counts_filled(words: list[Word]) -> list[Word]:
    """In a stock, a number at the end stands for so many unknown cards."""
    if words and re.fullmatch("[0-9]{1,2}", words[-1].text):
        return [*words[:-1], *unknown_cards(int(words[-1].text), words[-1].line)]
    return words


def _file(text: Text, line: Line) -> None:
    kinds = [word.kind for word in line.words]
    if line.label is Label.NONE and set(kinds) == {Kind.EMPTY}:
        is_one_dash = len(kinds) == 1 and len(line.words[0].text) <= 2
        is_first = not any(each.is_of_tableau for each in text.lines)
        if is_first and not is_one_dash:
            text.ruler = line.words
        elif all(len(word.text) <= 2 or word.text.isalpha() for word in line.words):
            text.lines.append(line)
    elif _is_prose(line):
        text.passed_over.append(line)
    else:
        text.lines.append(line)


def _is_prose(line: Line) -> bool:
    """A title may have a word such as "as" in it, or begin like a label, as "FreeCell 11982" does."""
    others = [word for word in line.words if word.kind is Kind.OTHER]
    if line.label is Label.REDEALS:
        return False
    if line.label is not Label.NONE and all(word.is_mistyped for word in others):
        # A heading is no pile.
        return not line.words and line.name.lower() in ("tableau", "columns", "rows")
    if line.label is not Label.NONE and any(word.kind is Kind.HEIGHT for word in line.words):
        return False
    return len(line.cards) < max(1, sum(not word.is_mistyped for word in others))

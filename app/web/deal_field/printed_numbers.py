"""Reading a deal number as solitaire programs print it, and as people write it in a sentence."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ...rules import BadDealNumber, DealFault, Game, parse_deal_number
from ..addresses import bad_deal, read_deal
from ..http.errors import RequestError
from ..text.language import N_
from ..text.quoting import excerpt
from .game_names import replace_game_names
from .pasted_text import plain

# Hyphens and dashes of every length, and the minus sign.
_TO_HYPHEN = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_FOREIGN_LINK = re.compile(r"(?<!\S)\S*?://\S*")

# Digits and the marks between them are taken as one, so that `12.5` or a date is refused whole.
_NUMBER = re.compile(r"\d++(?:[,.'’\s:/-]\d++)*+")
_PYSOL_GROUPS = re.compile(r"[0-9]{1,4}(?:-[0-9]{4}){2,}|[0-9]{1,5}(?:-[0-9]{5}){2,}")

# Languages differ in which way their quotes face, so each may stand on either side.
_QUOTES = "\"'`“”„«»「」\u2018\u2019\u201a\u2039\u203a"
_OPENING_MARKS = re.escape(_QUOTES + "([{<>*_~")
_CLOSING_MARKS = re.escape(_QUOTES + ")]}>*_~.,;:!?/…。")
_ALONE = re.compile(rf"[\s{_OPENING_MARKS}]*+{_NUMBER.pattern}[\s{_CLOSING_MARKS}]*+")

# In a sentence, a number is a deal only if one of these stands just before it.
_LABEL_WORDS = r"deal|game|hand|seed|number|no\.?|nr\.?|nº|ms|microsoft|utdeling(?:en)?|spill(?:et)?|nummer|kabal"
_LABEL = re.compile(rf"(?:(?<![^\W_])(?:{_LABEL_WORDS})|[#№])(?:[\s:={_OPENING_MARKS}]|-\s)*\Z", re.IGNORECASE)
_LONGEST_LABEL = 40
# What follows may show that it is something else after all, as in "won the game 5 times".
_UNITS = r"moves?|seconds?|minutes?|points?|times|suits?|trekk|sekunder|minutter|poeng|ganger"
_NOT_A_DEAL_AFTER = re.compile(rf"[^\W_]|\s?%|\s(?:{_UNITS})\b", re.IGNORECASE)
_MICROSOFT = re.compile(r"(?<![^\W_])(?:ms|microsoft)(?![^\W\d_])", re.IGNORECASE)


class PrintedDeal(NamedTuple):
    number: int
    # It is None if the text names no game.
    game: Game | None = None
    # Whether the text asks for the deal that Microsoft's FreeCell gives this number.
    is_microsoft: bool = False


def read_printed_deal(games: Mapping[str, Game], typed: str) -> PrintedDeal:
    """It never guesses: a text that could mean something else, or more than one deal, is refused."""
    text = plain(typed).translate(_TO_HYPHEN)
    # Another site's numbers need not mean the same cards.
    text = _FOREIGN_LINK.sub("link", text)
    # A game's name is a label too, as in "FreeCell 11982". This also removes the digit of "Klondike, draw 3".
    text, named_games = replace_game_names(games, text, "game")

    written = list(_NUMBER.finditer(text))
    if len({_digits(number[0]) for number in written}) > 1:
        message = N_("“%(text)s” contains more than one number. Enter just the deal number.")
        raise RequestError(404, message, text=excerpt(typed))
    if not _ALONE.fullmatch(text) and not any(map(_is_labelled_as_deal, written)):
        raise bad_deal(typed, DealFault.NOT_A_NUMBER)
    numbers = [_read_number(form, typed) for form in {number[0] for number in written}]
    if len(named_games) > 1:
        raise RequestError(404, N_("“%(text)s” mentions more than one game."), text=excerpt(typed))

    game = named_games[0] if named_games else None
    is_microsoft = _MICROSOFT.search(text, 0, written[-1].start()) is not None
    return PrintedDeal(numbers[0], game, is_microsoft)


def _digits(written: str) -> str:
    return re.sub(r"\D", "", written).lstrip("0")


def _is_labelled_as_deal(number: re.Match[str]) -> bool:
    text = number.string
    has_label = _LABEL.search(text, max(number.start() - _LONGEST_LABEL, 0), number.start())
    return bool(has_label) and not _NOT_A_DEAL_AFTER.match(text, number.end())


def _read_number(written: str, typed: str) -> int:
    if _PYSOL_GROUPS.fullmatch(written):
        return read_deal(written.replace("-", ""))
    try:
        return parse_deal_number(written)
    except BadDealNumber as error:
        quoted = typed if error.fault is DealFault.NOT_A_NUMBER else written
        raise bad_deal(quoted, error.fault) from error

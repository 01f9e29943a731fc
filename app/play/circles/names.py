"""Tidying and checking the names that players give to circles and to themselves."""

import unicodedata

from .faults import CircleError, Fault

LONGEST_NAME = 40
LONGEST_NICKNAME = 24
# Emoji and several scripts need the first two, and the flags of some countries are spelt with the others.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Unicode counts these as letters or signs, but they draw nothing.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
# A name that is copied out of a chat or a list of contacts often has these round it.
_STRAY_MARKS = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def read_name(typed: str) -> str:
    return _read(typed, LONGEST_NAME, Fault.NO_NAME, Fault.NAME_TOO_LONG)


def read_nickname(typed: str) -> str:
    return _read(typed, LONGEST_NICKNAME, Fault.NO_NICKNAME, Fault.NICKNAME_TOO_LONG)


def look_alike(one: str, other: str) -> bool:
    return _plain_form(one) == _plain_form(other)


def _read(typed: str, longest: int, if_empty: Fault, if_too_long: Fault) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed.translate(_BLANKS | _STRAY_MARKS)).split())
    # These could turn the text round it backwards, or steer a host's terminal.
    if any(unicodedata.category(each) in ("Cc", "Cf", "Cs") and each not in _JOINERS for each in name):
        raise CircleError(Fault.HIDDEN_CHARACTERS)
    if not any(unicodedata.category(each)[0] not in "MZ" and each not in _JOINERS for each in name):
        raise CircleError(if_empty)
    if len(name) > longest:
        raise CircleError(if_too_long, longest)
    return name


def _plain_form(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().replace("\u200c", "").replace("\u200d", "")

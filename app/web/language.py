"""The languages that the site speaks, and choosing among them."""

import re
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = Path(__file__).parent / "translations"
LANGUAGE_NAMES = {"en": "English", "nb": "Norsk"}
_SPOKEN_FOR = {"en": "en", "nb": "nb", "no": "nb", "nn": "nb"}
_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*")


class Language:
    def __init__(self, code: str, translations: NullTranslations) -> None:
        self.code, self.translations = code, translations

    def gettext(self, message: str, **values: object) -> str:
        text = self.translations.gettext(message)
        return text % values if values else text

    def ngettext(self, singular: str, plural: str, num: int, **values: object) -> str:
        return self.translations.ngettext(singular, plural, num) % {"num": num, **values}


def N_(message: str) -> str:
    """Mark a message for translation where it is defined, to be translated where it is used."""
    return message


@cache
def load_language(code: str) -> Language:
    """Catalogues are compiled here, at start, so that no compiled copy can fall behind its source."""
    if code == "en":
        return Language(code, NullTranslations())
    compiled = BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    return Language(code, GNUTranslations(BytesIO(compiled.getvalue())))


@lru_cache(maxsize=256)
def browser_language(accept_language: str) -> str:
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    spoken = [(float(wish[2] or 1), _SPOKEN_FOR[wish[1]]) for wish in wishes if wish[1] in _SPOKEN_FOR]
    return max((each for each in spoken if each[0]), key=lambda each: each[0], default=(1, "en"))[1]

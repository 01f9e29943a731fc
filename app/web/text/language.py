"""The languages that the site speaks, and choosing among them."""

from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import negotiate_locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from werkzeug.http import parse_accept_header

CATALOGUES = Path(__file__).parent / "translations"
SOURCE_LANGUAGE = "en"
LANGUAGE_NAMES = {"en": "English", "nb": "Norsk"}
# For each language that a browser may ask for, the one to answer in. Readers of any Norwegian can read Bokmål.
_ANSWER_IN = {"en": "en", "nb": "nb", "no": "nb", "nn": "nb"}


class Language:
    def __init__(self, code: str, translations: NullTranslations) -> None:
        self.code = code
        self.translations = translations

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
    if code == SOURCE_LANGUAGE:
        return Language(code, NullTranslations())
    compiled = BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return Language(code, GNUTranslations(compiled))


@lru_cache(maxsize=256)
def browser_language(accept_language: str) -> str:
    """The code of the language that best suits an `Accept-Language` header."""
    # Werkzeug's own matching prefers any exact tag, so it would answer "nb-NO, en;q=0.8" in English.
    accepted = parse_accept_header(accept_language.lower().replace("_", "-"))
    best_first = [tag for tag, quality in accepted if quality > 0]
    match = negotiate_locale(best_first, _ANSWER_IN, sep="-", aliases={})
    return _ANSWER_IN[match or SOURCE_LANGUAGE]

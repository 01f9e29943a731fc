"""The languages that the site speaks."""

from gettext import NullTranslations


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


ENGLISH = Language("en", NullTranslations())

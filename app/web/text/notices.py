"""What the next page says once a form has done its work. A short-lived cookie carries it, so it is said only once."""

from enum import StrEnum, auto
from typing import NamedTuple

from .language import N_, Language

LIFE_SECONDS = 60


class Done(StrEnum):
    IMPORTED = auto()
    JOINED = auto()
    RECOVERED = auto()
    DELETED = auto()
    FORGOTTEN = auto()
    SIGNED_OUT = auto()
    SAVED = auto()
    BEGUN_AFRESH = auto()
    COUNTED_AGAIN = auto()
    BEST_CLEARED = auto()


_MESSAGES = {
    Done.IMPORTED: N_("The file was imported. Your record has everything that is in it."),
    Done.JOINED: N_("The two devices now share their games."),
    Done.RECOVERED: N_("This browser now has the record that the key belongs to."),
    Done.DELETED: N_("Your games, statistics and settings have been deleted."),
    Done.FORGOTTEN: N_("This browser has been forgotten. Your record is kept."),
    Done.SIGNED_OUT: N_("Your other devices have been signed out."),
    Done.SAVED: N_("Your settings are saved."),
    Done.BEGUN_AFRESH: N_("The statistics have been begun afresh. Your games are still in Past games."),
    Done.COUNTED_AGAIN: N_("All your games count again."),
    Done.BEST_CLEARED: N_("The old best has been cleared."),
}


class Notice(NamedTuple):
    done: Done
    # How many games an import brought.
    games: int = 0

    def cookie_value(self) -> str:
        return f"{self.done}.{self.games}"

    def text(self, language: Language) -> str:
        if self.done is Done.IMPORTED and self.games:
            return language.ngettext(
                "The file was imported. %(num)d game was new or changed.",
                "The file was imported. %(num)d games were new or changed.",
                self.games,
            )
        return language.gettext(_MESSAGES[self.done])


def read_notice(cookie_value: str) -> Notice | None:
    name, _, games = cookie_value.partition(".")
    try:
        return Notice(Done(name), int(games))
    except ValueError:
        return None

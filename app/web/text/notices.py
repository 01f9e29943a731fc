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
    PROPOSED = auto()
    CIRCLE_SAVED = auto()
    MEMBER_REMOVED = auto()
    LEFT_CIRCLE = auto()
    CIRCLE_CLOSED = auto()


_MESSAGES = {
    Done.IMPORTED: N_("Import complete. You already had everything in the file."),
    Done.JOINED: N_("Your devices are linked and now share the same games."),
    Done.RECOVERED: N_("Your games have been restored to this browser."),
    Done.DELETED: N_("Your games, statistics and settings have been deleted."),
    Done.FORGOTTEN: N_("Kabal has forgotten this browser. Your games are still saved."),
    Done.SIGNED_OUT: N_("Your other devices have been signed out."),
    Done.SAVED: N_("Settings saved."),
    Done.BEGUN_AFRESH: N_("Statistics reset. Your games are still in Past games."),
    Done.COUNTED_AGAIN: N_("All your games are back in your statistics."),
    Done.BEST_CLEARED: N_("The old personal best has been cleared."),
    Done.PROPOSED: N_("The deal is now on the circle’s page."),
    Done.CIRCLE_SAVED: N_("Saved."),
    Done.MEMBER_REMOVED: N_("The member was removed. The old invitation no longer works, so use the new one below."),
    Done.LEFT_CIRCLE: N_("You have left the circle. Your games are still yours."),
    Done.CIRCLE_CLOSED: N_("The circle is closed. Everyone keeps their games."),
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
                "Import complete. %(num)d game was added or updated.",
                "Import complete. %(num)d games were added or updated.",
                self.games,
            )
        return language.gettext(_MESSAGES[self.done])


def read_notice(cookie_value: str) -> Notice | None:
    name, _, games = cookie_value.partition(".")
    try:
        return Notice(Done(name), int(games))
    except ValueError:
        return None

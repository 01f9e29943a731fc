"""What the next page says once a form has done its work. A short-lived cookie carries it, so it is said only once."""

from enum import StrEnum, auto
from typing import NamedTuple

from ...rules.boards import Reading, Way
from .language import N_, Language

LIFE_SECONDS = 60
_HIDDEN_MARK = "h"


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
    READ_BY_COLUMNS = auto()
    READ_BY_ROWS = auto()
    OWN_PUZZLE = auto()
    TODAYS_PUZZLE = auto()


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
    Done.READ_BY_COLUMNS: N_("Your board was read with a column on each line."),
    Done.READ_BY_ROWS: N_("Your board was read with a row on each line."),
    Done.OWN_PUZZLE: N_("You lost a game from here. Can you find the way now? It counts as help on that deal."),
    Done.TODAYS_PUZZLE: N_("This is today’s puzzle."),
}


class Notice(NamedTuple):
    done: Done
    # How many games an import brought, or how many lines of a board were passed over.
    number: int = 0
    # The cards of a board that the game deals face down were not marked so.
    is_hidden_as_dealt: bool = False

    def cookie_value(self) -> str:
        return f"{self.done}.{self.number}{_HIDDEN_MARK * self.is_hidden_as_dealt}"

    def text(self, language: Language) -> str:
        if self.done is Done.IMPORTED and self.number:
            return language.ngettext(
                "Import complete. %(num)d game was added or updated.",
                "Import complete. %(num)d games were added or updated.",
                self.number,
            )
        sentences = [language.gettext(_MESSAGES[self.done])]
        if self.is_hidden_as_dealt:
            sentences.append(language.gettext("The cards that are dealt face down were turned down."))
        if self.number:
            sentences.append(
                language.ngettext(
                    "Other words on %(num)d line were passed over.",
                    "Other words on %(num)d lines were passed over.",
                    self.number,
                )
            )
        return " ".join(sentences)


def notice_of_reading(reading: Reading) -> Notice:
    done = Done.READ_BY_COLUMNS if reading.way is Way.BY_COLUMNS else Done.READ_BY_ROWS
    return Notice(done, reading.lines_passed_over, reading.is_hidden_as_dealt)


def read_notice(cookie_value: str) -> Notice | None:
    name, _, number = cookie_value.partition(".")
    try:
        return Notice(Done(name), int(number.removesuffix(_HIDDEN_MARK)), number.endswith(_HIDDEN_MARK))
    except ValueError:
        return None

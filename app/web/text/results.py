"""A result in words."""

from datetime import date
from typing import NamedTuple

from babel.dates import format_date

from ...play.session.attempt import Attempt
from ...store.pars import Par
from ...store.records import Origin, Result, has_own_figures
from .language import Language
from .names import Names


def clock_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def against_par(language: Language, moves: int, par: int) -> str:
    if moves > par:
        return language.gettext("%(number)s over par", number=moves - par)
    if moves < par:
        return language.gettext("%(number)s under par", number=par - moves)
    return language.gettext("level with par")


class Occasion(NamedTuple):
    """What a result's text says that the attempt does not know."""

    # The day on which it was the daily deal.
    day: date | None
    par: Par | None
    is_first_attempt: bool


def result_to_paste(names: Names, attempt: Attempt, occasion: Occasion, with_figures: bool) -> str:
    """The lines that go before the link. They name no card and no move. They are empty until the attempt has ended."""
    if not attempt.is_win and attempt.result is not Result.STUCK:
        return ""
    language = names.language
    _ = language.gettext
    game = attempt.history.game
    which = names.numbered_deal(game, attempt.history.deal)
    if occasion.day:
        written = format_date(occasion.day, locale=language.code)
        which = _("%(game)s, daily deal of %(date)s", game=names.game(game), date=written)
    how = _help_used(language, attempt)
    if not occasion.is_first_attempt:
        how += ", " + _("not the first attempt")
    return "\n".join([f"Kabal · {which}", _outcome(language, attempt, occasion.par, with_figures), how])


def _outcome(language: Language, attempt: Attempt, par: Par | None, with_figures: bool) -> str:
    moves = attempt.history.move_count
    time = clock_text(attempt.clock)
    if not attempt.is_win:
        stuck = language.ngettext("Stuck after %(num)d move", "Stuck after %(num)d moves", moves)
        return f"{stuck} · {time}" if with_figures else language.gettext("Stuck")
    if not with_figures or not moves or not has_own_figures(attempt.result, attempt.origin):
        return language.gettext("Won")
    won = language.ngettext("Won in %(num)d move", "Won in %(num)d moves", moves)
    if par and par.moves:
        won = f"{won}, {against_par(language, moves, par.moves)} ({par.moves})"
    return f"{won} · {time}"


def _help_used(language: Language, attempt: Attempt) -> str:
    if attempt.origin is Origin.REPLAY:
        return language.gettext("Taken over from a replay")
    return language.gettext("With help") if attempt.helped else language.gettext("No help")

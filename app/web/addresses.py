"""Reading games and deals out of addresses, and writing their plain addresses."""

import re
from collections.abc import Mapping
from datetime import date

from ..play.circles.links import link_to
from ..play.deals.daily import FIRST_DAY, has_a_deal
from ..play.deals.grades import DealKind
from ..rules import BadDealNumber, DealFault, Game, parse_deal_number
from ..rules.setup_codes import BadSetup, parse_start
from ..rules.setups import Start
from ..store.circles.records import Circle
from .http.errors import RequestError, UnknownGame
from .text.language import N_
from .text.quoting import excerpt

_DEAL_FAULTS = {
    DealFault.NOT_A_NUMBER: N_("“%(text)s” is not a deal number. Enter a whole number, such as 12345."),
    DealFault.OUT_OF_RANGE: N_("There is no deal %(text)s. Deal numbers start at 1 and have at most 20 digits."),
}


def table_path(game: Game, deal: Start) -> str:
    return f"/play/{game.id}/{deal}"


def circle_path(circle: Circle) -> str:
    return f"/circles/{link_to(circle)}"


def local_path(text: str) -> str:
    """A path on this site to send someone back to. Anything else is the start page."""
    return text if re.fullmatch(r"/(?!/)[\w/.~%?=&+-]{0,4000}", text, re.ASCII) else "/"


def read_game(games: Mapping[str, Game], text: str) -> Game:
    game = games.get(text.rstrip("./").lower())
    if game is None:
        raise UnknownGame(404, N_("There is no game called “%(text)s”."), text=excerpt(text))
    return game


def read_deal(text: str) -> int:
    try:
        return parse_deal_number(text)
    except BadDealNumber as error:
        raise bad_deal(text, error.fault) from error


def read_start(game: Game, text: str) -> Start:
    """A deal's number, or a setup's code."""
    try:
        return parse_start(game, text)
    except BadDealNumber as error:
        raise bad_deal(text, error.fault) from error
    except BadSetup as error:
        if error.newer:
            raise RequestError(404, N_("This position needs a newer version of Kabal than this server has.")) from error
        message = N_("This link to a position is incomplete or has been changed. Ask for the full link again.")
        raise RequestError(404, message) from error


def bad_deal(text: str, fault: DealFault) -> RequestError:
    return RequestError(404, _DEAL_FAULTS[fault], text=excerpt(text))


def read_kind(text: str) -> DealKind:
    try:
        return DealKind(text.lower())
    except ValueError as error:
        message = N_("There is no deal type called “%(text)s”. Choose from %(kinds)s.")
        raise RequestError(404, message, text=excerpt(text), kinds=", ".join(DealKind)) from error


def read_date(text: str) -> date:
    try:
        # Python also reads week dates and dates without hyphens, which would give one day several addresses.
        return date.fromisoformat(text if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text) else "")
    except ValueError as error:
        message = N_("“%(text)s” is not a date. Daily deal links use dates like 2026-12-25.")
        raise RequestError(404, message, text=excerpt(text)) from error


def read_day(text: str) -> date:
    """A date that has a daily deal."""
    day = read_date(text.rstrip("./"))
    if day < FIRST_DAY:
        raise RequestError(404, N_("The daily deals began on 1 January 2026, so %(day)s has none."), day=day)
    if not has_a_deal(day):
        raise RequestError(404, N_("%(day)s has not begun anywhere yet, so its deal is still a secret."), day=day)
    return day


def read_attempt_id(text: str) -> str:
    """It is empty if no attempt is named, which stands for the latest."""
    if not re.fullmatch("([0-9a-f]{16})?", text):
        raise no_such_attempt()
    return text


def no_such_attempt() -> RequestError:
    return RequestError(
        404, N_("That game is not in your past games on this browser. To show a game to someone else, use Share.")
    )


def whole_number(text: str) -> int | None:
    """A number of up to nine digits from a form or a query, or None if the text is anything else."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None

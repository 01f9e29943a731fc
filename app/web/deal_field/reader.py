"""From the text in the deal field to the page that it names."""

import re
from collections.abc import Mapping
from contextlib import suppress

from ...rules import BadDealNumber, Game, parse_deal_number
from ...rules.setup_codes import CODE_PATTERN
from ..addresses import read_game, read_start
from ..http.errors import RequestError
from ..text.language import N_
from .destination import Destination, table_of
from .links import find_field_link, find_links
from .pasted_text import plain, readings
from .printed_numbers import PrintedDeal, read_printed_deal
from .replay_links import ReplayFinder

# A link to the field holds a text of its own, which may be such a link again.
_MOST_NESTED_FIELDS = 2
_BARE_CODE = re.compile(rf"\s*(?=\w{{12}})({CODE_PATTERN})\s*")


def read_deal_field(games: Mapping[str, Game], game_id: str, text: str, depth: int = 0) -> Destination:
    """`game_id` is the game chosen beside the field, and counts unless the text names one. Raises `RequestError`."""
    # Most texts are just a number.
    with suppress(BadDealNumber):
        return _table(games, game_id, PrintedDeal(parse_deal_number(text)))
    if code := _BARE_CODE.fullmatch(text):
        game = read_game(games, game_id)
        return table_of(game, read_start(game, code[1]))
    if not plain(text).strip():
        raise RequestError(404, N_("Type a deal number, or paste a link to a deal."))

    all_readings = readings(text)
    links_by_reading, fault = _find_all_links(games, all_readings)
    if links_by_reading:
        return _best_link(links_by_reading)
    for reading in all_readings:
        field = find_field_link(reading)
        if field and depth < _MOST_NESTED_FIELDS:
            return read_deal_field(games, field.game_id or game_id, field.text, depth + 1)
    if fault:
        raise fault
    return _table(games, game_id, read_printed_deal(games, text))


def _find_all_links(games: Mapping[str, Game], texts: list[str]) -> tuple[list[list[Destination]], RequestError | None]:
    """The good links of each text that has any, and the fault of the last bad link, which is the most unwrapped."""
    replays = ReplayFinder(games)
    links_by_text = []
    fault = None
    for text in texts:
        links = []
        for found in (*find_links(games, text), *replays.find(text)):
            if isinstance(found, RequestError):
                fault = found
            else:
                links.append(found)
        if links:
            links_by_text.append(links)
    return links_by_text, fault


def _best_link(links_by_reading: list[list[Destination]]) -> Destination:
    """In the most trusted reading, a table goes before another link to a deal, and that before a link to a game."""
    first = min(links_by_reading[0], key=lambda link: (not link.is_table, link.deal is None))
    # A link often comes twice, once as it is shown and once in full. The longest carries the most.
    copies = [link for links in links_by_reading for link in links if _name_the_same(link, first)]
    return max(copies, key=lambda link: len(link.path))


def _name_the_same(one: Destination, other: Destination) -> bool:
    if one.deal is None:
        return one.page == other.page
    return one.game.id == other.game.id and one.deal == other.deal


def _table(games: Mapping[str, Game], game_id: str, printed: PrintedDeal) -> Destination:
    if printed.game is None and not game_id.strip():
        raise RequestError(404, N_("Choose a game for deal %(number)s."), number=printed.number)
    game = printed.game or read_game(games, game_id)
    if printed.is_microsoft and printed.number >= game.microsoft_deals_below:
        message = N_("This game has no Microsoft deal %(number)s. The highest is %(last)s.")
        raise RequestError(404, message, number=printed.number, last=game.microsoft_deals_below - 1)
    return table_of(game, printed.number)

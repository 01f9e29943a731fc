"""Finding replay links in a text. They are long, so mail programs break them over lines.

A browser turns a pasted line break into a space, which looks just like the space that ends the link. So the text is
joined up, and the code's checksum tells at which of the breaks the link ends.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate, islice

from ...rules import BadDealNumber, Game
from ...rules.replays import BadReplay, checked_body
from ...rules.setup_codes import CODE_PATTERN, BadSetup, parse_start
from ...rules.setups import Start
from ..addresses import read_game, whole_number
from ..http.errors import RequestError
from ..text.language import N_
from .destination import Destination, with_query

_MOST_LINKS = 10
# This bounds the work for one request. It is enough for the longest replay in lines of 60 characters.
_MOST_CHARACTERS_CHECKED = 4_000_000
# A short code costs about this much to check, whatever its length.
_LEAST_COST = 1000

# White space, and the marks that quote a line in a reply.
_BREAK = re.compile(r"[\s>]+")
_REPLAY = re.compile(
    rf"(?i:replay)(?=/(?P<game>[0-9A-Za-z-]++)(?:/(?P<deal>[0-9,.]++|{CODE_PATTERN})/(?P<code>[0-9A-Za-z_-]++))?)",
)
_AT = re.compile(r"/?\?(?:[^?]*?&)??at=(?P<at>[0-9]+)")
# Underscores round a link make it italic or bold, and a dash may follow it. A code may also end in either.
_MARKS_IN_CODES = "_-"
_MOST_CLOSING_MARKS = 3


class ReplayFinder:
    """Make one for each request, since it counts the work that it has done."""

    def __init__(self, games: Mapping[str, Game]) -> None:
        self._games = games
        self._characters_left = _MOST_CHARACTERS_CHECKED

    def find(self, text: str) -> Iterator[Destination | RequestError]:
        """Where each replay link in the text leads, or else what is wrong with it."""
        pieces = _BREAK.split(text)
        joined = "".join(pieces)
        breaks = list(accumulate(map(len, pieces)))
        for link in islice(_REPLAY.finditer(joined), _MOST_LINKS):
            try:
                yield self._read_link(link, breaks)
            except RequestError as fault:
                yield fault

    def _read_link(self, link: re.Match[str], breaks: list[int]) -> Destination:
        if not link["code"]:
            raise _cut_short()
        game = read_game(self._games, link["game"])
        try:
            deal = parse_start(game, link["deal"])
        except (BadDealNumber, BadSetup) as error:
            raise _cut_short() from error
        for end in _possible_ends(link, breaks):
            if self._characters_left <= 0:
                break
            code = link.string[link.start("code") : end]
            if self._is_whole(game, deal, code):
                path = with_query(f"/replay/{game.id}/{deal}/{code}", at=_move_to_show(link.string, end, breaks))
                return Destination(path=path, game=game, deal=deal)
        raise _cut_short()

    def _is_whole(self, game: Game, deal: Start, code: str) -> bool:
        """Only the checksum is tested. Playing the moves costs far more, and is left to the replay's own page."""
        self._characters_left -= max(len(code), _LEAST_COST)
        try:
            checked_body(game, deal, code)
        except BadReplay:
            return False
        return True


def _possible_ends(link: re.Match[str], breaks: list[int]) -> Iterator[int]:
    start, last_end = link.span("code")
    breaks_in_code = breaks[bisect_right(breaks, start) : bisect_left(breaks, last_end)]
    for end in [*breaks_in_code, last_end]:
        yield end
        for shorter_end in range(end - 1, end - 1 - _MOST_CLOSING_MARKS, -1):
            if link.string[shorter_end] not in _MARKS_IN_CODES:
                break
            yield shorter_end


def _move_to_show(joined: str, code_end: int, breaks: list[int]) -> int | None:
    query = _AT.match(joined, code_end)
    if query is None:
        return None
    # No checksum covers this number, so a break ends it.
    start, end = query.span("at")
    next_break = breaks[bisect_right(breaks, start)]
    return whole_number(joined[start : min(end, next_break)])


def _cut_short() -> RequestError:
    return RequestError(404, N_("This replay link is incomplete or has been changed. Ask for the full link again."))

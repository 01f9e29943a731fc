"""Finding Kabal's links in a text, from any host and under any root path. Replays are in `replay_links.py`."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

from ...rules import BadDealNumber, Game, parse_deal_number
from ...rules.setup_codes import CODE_PATTERN
from ...rules.setups import Start
from ..addresses import (
    read_attempt_id,
    read_date,
    read_deal,
    read_game,
    read_kind,
    read_start,
    table_path,
    whole_number,
)
from ..challenges import read_challenge
from ..http.errors import RequestError
from .destination import Destination, table_of, with_query

_MOST_LINKS = 50

# The game is only looked ahead at, since a root path may look like a route: `/share/play/yukon/5` is a table.
_ROUTE = re.compile(
    r"(?<![^\W_])(?P<route>play|challenge|daily|review|share|position|puzzle|rules|me/games|me/statistics)"
    r"(?=/(?P<game>[0-9a-zÀ-ÿ-]++)(?!%))",
    re.IGNORECASE,
)
# The part of the path after the game. A space or a comma ends it, unless more of a number follows.
_SEGMENT = re.compile(r"\.*/(?:[\s>]++(?=[0-9]))?(?P<text>#?(?:[^/?#<>()\"!,;\s]|[,\s](?=\d{3}))*+)")
# What follows a slash is the sentence's punctuation, unless it starts like this.
_MEANT_AS_PATH = re.compile(r"[^\W_]|%|#[%\s]|[#.+-][0-9]")
# A number or a date, up to the quote, bracket or other mark that closes the link.
_BEFORE_CLOSING_MARK = re.compile(r"#?[0-9]++(?:[,.'’\s-][0-9]++)*+(?![A-Za-z%=])")
# A query goes on after a line break only where it cannot have ended.
_QUERY = re.compile(r"[^\s?#<>|]*+\?(?P<text>(?:(?<=[?&=])\s[\s>]*+|[^\s?#<>|])*+)")
_PARAMETER = re.compile(r"(?:^|&)[\s>]*+(?P<name>[a-z]++)=[\s>]*+(?P<value>(?:-?[0-9A-Za-z])*+)")
_DEAL_IN_FRAGMENT = re.compile(r"/?(?:\?[^\s?#]*+)?(?P<deal>#[0-9][^\s/?#]*+)")

_PAST_GAMES = re.compile(r"(?<![^\W_])me/games(?=\?)")
_OPEN = re.compile(r"(?<![^\W_])open/?\?(?P<query>(?:[^\s<>|\"]|\s(?=[0-9]{3}))++)")


class FieldLink(NamedTuple):
    """What a link to `/open` puts in the deal field. Either part may be empty."""

    game_id: str
    text: str


def find_links(games: Mapping[str, Game], text: str) -> Iterator[Destination | RequestError]:
    """Where each link in the text leads, or else what is wrong with it."""
    for link in islice(_ROUTE.finditer(text), _MOST_LINKS):
        try:
            yield _read_link(games, link)
        except RequestError as fault:
            yield fault
    if past_games := _PAST_GAMES.search(text):
        yield from _past_games(games, _query_at(text, past_games.end()))


def find_field_link(text: str) -> FieldLink | None:
    for link in _OPEN.finditer(text):
        game = re.search(r"(?:^|&)game=([0-9A-Za-z-]*)", link["query"])
        deal = re.search(r"(?:^|&)deal=([^&]*)", link["query"])
        if game or deal:
            return FieldLink(game[1] if game else "", unquote_plus(deal[1]) if deal else "")
    return None


def _read_link(games: Mapping[str, Game], link: re.Match[str]) -> Destination:
    game = read_game(games, link["game"])
    route = link["route"].lower()
    segment, query = _after_game(link.string, link.end("game"))
    match route:
        case "play" | "challenge":
            return _play(game, segment or _deal_in_fragment(link.string, link.end("game")), query)
        case "daily":
            return _daily(game, segment)
        case "review":
            return _own_attempt("review", game, segment, query, at=whole_number(query.get("at", "")))
        case "share":
            return _own_attempt("share", game, segment, query)
        case "me/games" | "position":
            return table_of(game, _read_deal_in_link(game, segment))
        case _:
            return Destination(path=f"/{route}/{game.id}", game=game)


def _after_game(text: str, position: int) -> tuple[str, dict[str, str]]:
    """The next part of the path, which is empty if there is none, and the query."""
    segment = _SEGMENT.match(text, position)
    if segment and _MEANT_AS_PATH.match(segment["text"]):
        return segment["text"], _query_at(text, segment.end())
    return "", _query_at(text, position)


def _query_at(text: str, position: int) -> dict[str, str]:
    """Kabal's values are only letters, digits and hyphens, so any other mark ends one."""
    query = _QUERY.match(text, position)
    if query is None:
        return {}
    values: dict[str, str] = {}
    for parameter in _PARAMETER.finditer(query["text"]):
        # The first counts, since a wrapper's own parameters follow those of the link in it.
        values.setdefault(parameter["name"], parameter["value"])
    return values


def _deal_in_fragment(text: str, position: int) -> str:
    """A browser takes `/play/yukon#5` to deal 5, and so does the field."""
    fragment = _DEAL_IN_FRAGMENT.match(text, position)
    return fragment["deal"] if fragment else ""


def _play(game: Game, segment: str, query: Mapping[str, str]) -> Destination:
    if not segment:
        kind = read_kind(query["kind"]) if query.get("kind") else None
        return Destination(path=with_query(f"/play/{game.id}", kind=kind), game=game)
    deal = _read_deal_in_link(game, segment)
    challenge = read_challenge(query)
    if challenge is None:
        return table_of(game, deal)
    return Destination(path=f"{table_path(game, deal)}?{challenge.query}", game=game, deal=deal)


def _daily(game: Game, segment: str) -> Destination:
    if not segment:
        return Destination(path=f"/daily/{game.id}", game=game)
    if re.match("today(?![0-9A-Za-z])", segment):
        return Destination(path=f"/daily/{game.id}/today", game=game)
    # Only as much as a date is read, since a number in the sentence may follow it.
    written = re.match(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?![0-9A-Za-z])", segment)
    day = read_date(written[0] if written else segment)
    return Destination(path=f"/daily/{game.id}/{day.isoformat()}", game=game, day=day)


def _own_attempt(route: str, game: Game, segment: str, query: Mapping[str, str], at: int | None = None) -> Destination:
    deal = _read_deal_in_link(game, segment)
    try:
        attempt_id = read_attempt_id(query.get("attempt", ""))
    except RequestError:
        # The attempt cannot be this browser's, but the link still names a deal.
        return table_of(game, deal)
    path = with_query(f"/{route}/{game.id}/{deal}", attempt=attempt_id, at=at)
    return Destination(path=path, game=game, deal=deal, attempt_id=attempt_id)


def _past_games(games: Mapping[str, Game], query: Mapping[str, str]) -> Iterator[Destination]:
    game = games.get(query.get("game", ""))
    if game is not None:
        result = query["result"] if query.get("result") in ("won", "lost", "open") else None
        starred = "yes" if query.get("starred") == "yes" else None
        yield Destination(path=with_query("/me/games", game=game.id, result=result, starred=starred), game=game)


def _read_deal_in_link(game: Game, segment: str) -> Start:
    if code := re.match(CODE_PATTERN, segment):
        return read_start(game, code[0])
    with suppress(BadDealNumber):
        return parse_deal_number(unquote(segment))
    number = _BEFORE_CLOSING_MARK.match(segment)
    return read_deal(number[0] if number else unquote(segment))

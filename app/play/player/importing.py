"""Reading and checking an export file. Later releases must go on reading every version of it."""

import json
import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import accumulate, islice
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ...rules import BadDealNumber, Game, History, Position, Refused, UnreadableMove, deal, parse_deal_number, play
from ...rules.history import JOINER
from ...store import GameRecord
from ..session.actions import MOST_MOVES
from ..session.results import Result, result_after
from ..session.state import Session, status_of
from ..session.storage import row_from_session
from .export_file import FORMAT, VERSION, ExportedGame, result_name
from .preferences import Preferences

LARGEST_FILE_MEGABYTES = 64
LARGEST_FILE = LARGEST_FILE_MEGABYTES * 1024 * 1024
MOST_GAMES = 100_000
DEEPEST_NESTING = 16

_RESULTS_BY_NAME = {result_name(result): result for result in Result}

Model = TypeVar("Model", bound=BaseModel)


class FileFault(Enum):
    TOO_LARGE = auto()
    TOO_MANY_GAMES = auto()
    TOO_DEEP = auto()
    CUT = auto()
    NOT_JSON = auto()
    FOREIGN = auto()
    NEWER = auto()
    BAD_FIELD = auto()
    BAD_MOVE = auto()


class BadFile(ValueError):
    """`details` fill the blanks of the message that the web layer has for the fault."""

    def __init__(self, fault: FileFault, **details: object) -> None:
        super().__init__(fault.name, details)
        self.fault = fault
        self.details = details


def read_export(data: bytes, games: Mapping[str, Game]) -> tuple[Preferences, list[GameRecord]]:
    """The settings and games in a file. Every game is replayed through the rules. Raises `BadFile`."""
    content = _parse_json(data)
    _check_header(content)

    preferences = _validated(Preferences, content.get("settings"), "settings")
    known_games = tuple(name for name in games if name in preferences.four_colours)
    preferences = preferences.model_copy(update={"four_colours": known_games})

    rows = []
    for index, fields in enumerate(content["games"]):
        where = f"games[{index}]"
        entry = _validated(ExportedGame, fields, where)
        rows.append(row_from_session(_replayed(entry, games, where)))
    return preferences, rows


def _parse_json(data: bytes) -> Any:
    """The limits are checked on the bytes, before parsing could swell them into objects."""
    if len(data) > LARGEST_FILE:
        raise BadFile(FileFault.TOO_LARGE, limit=LARGEST_FILE_MEGABYTES)
    if b"{" not in data[:1024] and b"[" not in data[:1024]:
        raise BadFile(FileFault.NOT_JSON, line=1)
    _check_value_count(data)
    unclosed_brackets = _check_nesting(data)
    try:
        return json.loads(data)
    except ValueError as error:
        if unclosed_brackets > 0:
            raise BadFile(FileFault.CUT) from error
        raise BadFile(FileFault.NOT_JSON, line=getattr(error, "lineno", 1)) from error


def _check_value_count(data: bytes) -> None:
    """A game is one object with fewer than twenty fields, so counting brackets and commas bounds the games."""
    containers = data.count(b"{") + data.count(b"[")
    if containers <= MOST_GAMES + 100 and data.count(b",") <= MOST_GAMES * 20:
        return
    # The start of the file is enough to tell which of the two limits to name.
    if any(depth > DEEPEST_NESTING for depth in islice(_depths(data), 1000)):
        raise BadFile(FileFault.TOO_DEEP, limit=DEEPEST_NESTING)
    raise BadFile(FileFault.TOO_MANY_GAMES, limit=MOST_GAMES)


def _check_nesting(data: bytes) -> int:
    """Returns how many brackets are still open at the end, or -1 if one closes that was never opened."""
    depth = 0
    for depth in _depths(data):
        if depth > DEEPEST_NESTING:
            raise BadFile(FileFault.TOO_DEEP, limit=DEEPEST_NESTING)
        if depth < 0:
            break
    return depth


def _depths(data: bytes) -> Iterator[int]:
    """The depth of nesting after each bracket."""
    brackets = re.finditer(rb"[][{}]", data)
    return accumulate(1 if bracket[0] in b"[{" else -1 for bracket in brackets)


def _check_header(content: Any) -> None:
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise BadFile(FileFault.FOREIGN)
    version = content.get("version")
    if type(version) is int and version > VERSION:
        raise BadFile(FileFault.NEWER, version=version)
    if version != VERSION:
        raise BadFile(FileFault.BAD_FIELD, field="version")
    if not isinstance(content.get("games"), list):
        raise BadFile(FileFault.BAD_FIELD, field="games")
    if len(content["games"]) > MOST_GAMES:
        raise BadFile(FileFault.TOO_MANY_GAMES, limit=MOST_GAMES)


def _validated(model: type[Model], fields: object, where: str) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        path = (where, *error.errors()[0]["loc"])
        raise BadFile(FileFault.BAD_FIELD, field=".".join(map(str, path))) from error


def _replayed(entry: ExportedGame, games: Mapping[str, Game], where: str) -> Session:
    steps = tuple(entry.steps.split(maxsplit=MOST_MOVES))
    if field := _first_bad_field(entry, steps, games):
        raise BadFile(FileFault.BAD_FIELD, field=f"{where}.{field}")
    number = parse_deal_number(entry.deal)
    position = _position_at_cursor(games[entry.game], number, steps, entry.cursor)
    status = status_of(position)
    claimed_result = _RESULTS_BY_NAME[entry.result].value
    return Session(
        history=History(number, position, steps, entry.cursor, entry.restarted_from),
        status=status,
        revision=1 if steps else 0,
        clock=entry.clock,
        clock_before_restart=entry.clock_before_restart,
        started_at=entry.started_at,
        played_at=entry.played_at,
        helped=entry.helped,
        result=result_after(claimed_result, position, status, entry.helped) if steps else "",
        best_clock=entry.best_clock,
        best_moves=entry.best_moves,
        checked_by=entry.checked_by,
        daily=entry.daily.isoformat() if entry.daily else None,
    )


def _first_bad_field(entry: ExportedGame, steps: tuple[str, ...], games: Mapping[str, Game]) -> str | None:
    if entry.game not in games:
        return "game"
    try:
        parse_deal_number(entry.deal)
    except BadDealNumber:
        return "deal"
    if len(steps) + entry.steps.count(JOINER) > MOST_MOVES:
        return "steps"
    if entry.cursor > len(steps):
        return "cursor"
    # Only a game that stands at its start can have just been restarted.
    if entry.restarted_from > (0 if entry.cursor else len(steps)):
        return "restarted_from"
    if entry.result not in _RESULTS_BY_NAME:
        return "result"
    return None


def _position_at_cursor(game: Game, number: int, steps: tuple[str, ...], cursor: int) -> Position:
    """Steps that were undone are checked too, since redo will play them."""
    position = deal(game, number)
    at_cursor = position
    for step_number, step in enumerate(steps, 1):
        try:
            for move in step.split(JOINER):
                position = play(position, move)
        except (Refused, UnreadableMove) as error:
            raise BadFile(FileFault.BAD_MOVE, game=game.id, deal=number, step=step_number) from error
        if step_number == cursor:
            at_cursor = position
    return at_cursor

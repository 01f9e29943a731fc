"""The export file, which `docs/your-data.md` describes. Later releases must go on reading every version of it."""

import json
import re
from collections.abc import Iterable, Mapping
from datetime import date
from enum import Enum, auto
from itertools import accumulate
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, ValidationError

from ..rules import BadDealNumber, Game, History, Position, Refused, UnreadableMove, deal, parse_deal_number, play
from ..rules.history import JOINER
from ..store import GameRecord
from .preferences import Preferences
from .results import Result, result_after
from .session import Session, status_of
from .sessions import MOST_MOVES

FORMAT, VERSION = "kabal", 1
LARGEST_FILE = 64 * 1024 * 1024
MOST_GAMES = 100_000
DEEPEST = 16
_LAST_MOMENT = 32_000_000_000_000

Count = Annotated[int, Field(strict=True, ge=0, lt=2**30)]
Milliseconds = Annotated[int, Field(strict=True, ge=0, le=_LAST_MOMENT)]
_RESULTS = {result.name.lower(): result.value for result in Result}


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
    def __init__(self, fault: FileFault, **details: object) -> None:
        super().__init__(fault.name, details)
        self.fault, self.details = fault, details


class ExportedGame(BaseModel):
    game: str
    deal: str
    steps: str
    cursor: Count
    restarted_from: Count
    clock: Milliseconds
    clock_before_restart: Milliseconds
    started_at: Milliseconds
    played_at: Milliseconds
    helped: StrictBool
    result: str
    best_clock: Milliseconds | None
    best_moves: Count | None
    checked_by: Count
    daily: date | None


def write_export(preferences: Preferences, records: Iterable[GameRecord]) -> bytes:
    """A game to a line."""
    games = (
        {name: getattr(record, name) for name in ExportedGame.model_fields}
        | {"helped": bool(record.helped), "result": Result(record.result).name.lower()}
        for record in records
    )
    head = json.dumps({"format": FORMAT, "version": VERSION, "settings": preferences.model_dump()})
    return (f'{head[:-1]}, "games": [\n' + ",\n".join(map(json.dumps, games)) + "\n]}\n").encode()


def read_export(data: bytes, games: Mapping[str, Game]) -> tuple[Preferences, list[GameRecord]]:
    """Every game is replayed through the rules. Raises `BadFile`."""
    content = _parsed(data)
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise BadFile(FileFault.FOREIGN)
    version, entries = content.get("version"), content.get("games")
    if type(version) is int and version > VERSION:
        raise BadFile(FileFault.NEWER, version=version)
    if version != VERSION or not isinstance(entries, list):
        raise BadFile(FileFault.BAD_FIELD, field="version" if version != VERSION else "games")
    if len(entries) > MOST_GAMES:
        raise BadFile(FileFault.TOO_MANY_GAMES, limit=MOST_GAMES)
    try:
        where = "settings"
        preferences = Preferences.model_validate(content.get("settings"))
        records = []
        for index, entry in enumerate(entries):
            where = f"games[{index}]"
            records.append(_replayed(ExportedGame.model_validate(entry), games, where))
    except ValidationError as error:
        raise BadFile(FileFault.BAD_FIELD, field=".".join(map(str, (where, *error.errors()[0]["loc"])))) from error
    four_colours = tuple(name for name in games if name in preferences.four_colours)
    return preferences.model_copy(update={"four_colours": four_colours}), records


def _parsed(data: bytes) -> Any:
    """The limits are checked on the bytes, before parsing could swell them into objects."""
    if len(data) > LARGEST_FILE:
        raise BadFile(FileFault.TOO_LARGE, limit=LARGEST_FILE >> 20)
    if b"{" not in data[:1024] and b"[" not in data[:1024]:
        raise BadFile(FileFault.NOT_JSON, line=1)
    steps = (1 if bracket[0] in b"[{" else -1 for bracket in re.finditer(rb"[][{}]", data))
    if data.count(b"{") + data.count(b"[") > MOST_GAMES + 100 or data.count(b",") > MOST_GAMES * 20:
        deep = any(depth > DEEPEST for depth, _ in zip(accumulate(steps), range(1000), strict=False))
        raise (
            BadFile(FileFault.TOO_DEEP, limit=DEEPEST) if deep else BadFile(FileFault.TOO_MANY_GAMES, limit=MOST_GAMES)
        )
    depth = 0
    for depth in accumulate(steps):
        if depth > DEEPEST:
            raise BadFile(FileFault.TOO_DEEP, limit=DEEPEST)
        if depth < 0:
            break
    try:
        return json.loads(data)
    except ValueError as error:
        if depth > 0:
            raise BadFile(FileFault.CUT) from error
        raise BadFile(FileFault.NOT_JSON, line=getattr(error, "lineno", 1)) from error


def _replayed(entry: ExportedGame, games: Mapping[str, Game], where: str) -> GameRecord:
    steps = tuple(entry.steps.split(maxsplit=MOST_MOVES))
    try:
        number = parse_deal_number(entry.deal)
    except BadDealNumber:
        number = 0
    sound = {
        "game": entry.game in games,
        "deal": number > 0,
        "steps": len(steps) + entry.steps.count(JOINER) <= MOST_MOVES,
        "cursor": entry.cursor <= len(steps),
        "restarted_from": entry.restarted_from <= (0 if entry.cursor else len(steps)),
        "result": entry.result in _RESULTS,
    }
    for name in (name for name, is_sound in sound.items() if not is_sound):
        raise BadFile(FileFault.BAD_FIELD, field=f"{where}.{name}")
    position = _position_at_cursor(games[entry.game], number, steps, entry.cursor)
    status = status_of(position)
    return Session(
        history=History(number, position, steps, entry.cursor, entry.restarted_from),
        status=status,
        revision=1 if steps else 0,
        result=result_after(_RESULTS[entry.result], position, status, entry.helped) if steps else "",
        daily=entry.daily.isoformat() if entry.daily else None,
        **entry.model_dump(exclude={"game", "deal", "steps", "cursor", "restarted_from", "result", "daily"}),
    ).to_record()


def _position_at_cursor(game: Game, number: int, steps: tuple[str, ...], cursor: int) -> Position:
    """Steps that were undone are checked too, since redo will play them."""
    position = at_cursor = deal(game, number)
    for index, step in enumerate(steps, 1):
        try:
            for move in step.split(JOINER):
                position = play(position, move)
        except (Refused, UnreadableMove) as error:
            raise BadFile(FileFault.BAD_MOVE, game=game.id, deal=number, step=index) from error
        if index == cursor:
            at_cursor = position
    return at_cursor

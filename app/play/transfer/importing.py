"""Reading an export file as it arrives. Later releases must go on reading every version of it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from operator import call
from typing import Any, TypeVar

from ...precedence import give_way
from ...rules import Game
from ...store import GameRecord
from ...store.game_records import deals_from_records
from ...store.records import PlayedDeal
from ..player.preferences import DEFAULTS, Preferences
from .entries import Place, deal_from_entry, record_from_entry, validated
from .faults import BadFile, FileFault
from .file_format import FORMAT, VERSION
from .json_stream import JsonStream

LARGEST_FILE_MEGABYTES = 1024
LARGEST_FILE = LARGEST_FILE_MEGABYTES * 1024 * 1024
# After a fault the file is read on, since its format or version may come last and be the true cause. It is not read
# past these.
MOST_GAMES_OF_A_BAD_FILE = 100_000
LARGEST_BAD_FILE = 64 * 1024 * 1024
# These take about a tenth of a second to replay.
ENTRIES_AT_ONCE = 100
CHARACTERS_AT_ONCE = 200_000


class ExportReader:
    def __init__(self, chunks: Iterable[bytes], games: Mapping[str, Game], run: Callable[..., Any] = call) -> None:
        """`run` gets the function that replays some entries, and its arguments, and chooses where it is called."""
        self._run = run
        self._stream = JsonStream(chunks)
        self._games = games
        # The members that are known, each with the line on which it begins. The games are not kept.
        self._header: dict[str, tuple[int, Any]] = {}
        self._first_fault: BadFile | None = None
        self._has_attempts: bool | None = None
        self._preferences = DEFAULTS

    def deals(self) -> Iterator[PlayedDeal]:
        """Every game is replayed through the rules. This may raise `BadFile` after any number of them."""
        entries = self._entries()
        first = next(entries, None)
        if isinstance(first, PlayedDeal):
            deals: Iterable[PlayedDeal] = _of_kind(PlayedDeal, first, entries)
        else:
            deals = deals_from_records(_of_kind(GameRecord, first, entries))
        for played in deals:
            yield played._replace(attempts=tuple(attempt._replace(imported=1) for attempt in played.attempts))

    def chosen_preferences(self) -> str:
        """Those that differ from the defaults, in their stored form. They are known once `deals` has ended."""
        return self._preferences.model_dump_json(exclude_defaults=True)

    def _entries(self) -> Iterator[PlayedDeal | GameRecord]:
        self._check_start()
        for name in self._stream.members():
            is_list = self._stream.peek() == "["
            line = self._stream.line
            if name == "games" and is_list:
                self._header[name] = line, []
                yield from self._games_in_list()
                continue
            value = self._stream.value()
            if name == "settings" and isinstance(value, dict) and "games" in value:
                raise BadFile(FileFault.UNCLOSED, line=line)
            if name in ("format", "version", "settings", "games"):
                self._header[name] = line, value
        self._stream.expect_end()
        self._check_header()
        if self._first_fault:
            raise self._first_fault

    def _check_start(self) -> None:
        first_character = self._stream.peek()
        if not first_character:
            raise BadFile(FileFault.EMPTY)
        if first_character == "[":
            # Reading it tells a list from something that only begins like one.
            self._stream.value()
            raise BadFile(FileFault.FOREIGN)
        if first_character != "{":
            raise BadFile(FileFault.NOT_JSON, line=self._stream.line)

    def _games_in_list(self) -> Iterator[PlayedDeal | GameRecord]:
        for batch in self._batches():
            try:
                entries = self._run(self._replayed, batch)
            except BadFile as fault:
                self._first_fault = fault
            else:
                yield from entries

    def _batches(self) -> Iterator[list[tuple[object, Place]]]:
        """The entries, a few at a time, up to the first fault."""
        batch: list[tuple[object, Place]] = []
        batch_began = self._stream.characters_read
        for index, (line, fields) in enumerate(self._stream.items()):
            give_way()
            if self._first_fault:
                self._give_up_if_oversized(self._first_fault, index)
                continue
            batch.append((fields, Place(f"games[{index}]", line)))
            if len(batch) >= ENTRIES_AT_ONCE or self._stream.characters_read - batch_began > CHARACTERS_AT_ONCE:
                yield batch
                batch = []
                batch_began = self._stream.characters_read
        if batch:
            yield batch

    def _replayed(self, batch: list[tuple[object, Place]]) -> list[PlayedDeal | GameRecord]:
        if self._has_attempts is None:
            self._has_attempts = self._is_version_2(batch[0][0])
        read_entry = deal_from_entry if self._has_attempts else record_from_entry
        return [read_entry(fields, self._games, place) for fields, place in batch]

    def _is_version_2(self, first_entry: object) -> bool:
        if "version" in self._header:
            return self._field("version") != 1
        return isinstance(first_entry, dict) and "attempts" in first_entry

    def _give_up_if_oversized(self, fault: BadFile, index: int) -> None:
        if index < MOST_GAMES_OF_A_BAD_FILE and self._stream.characters_read <= LARGEST_BAD_FILE:
            return
        fault = self._newer_version() or fault
        fault.oversized = True
        raise fault

    def _check_header(self) -> None:
        if self._field("format") != FORMAT:
            raise BadFile(FileFault.FOREIGN)
        if newer := self._newer_version():
            raise newer
        if type(self._field("version")) is not int or self._field("version") not in range(1, VERSION + 1):
            raise self._place_of("version").bad_field()
        if self._field("games") != []:
            raise self._place_of("games").bad_field()

        preferences = validated(Preferences, self._field("settings"), self._place_of("settings"))
        known_games = tuple(name for name in self._games if name in preferences.four_colours)
        self._preferences = preferences.model_copy(update={"four_colours": known_games})

    def _newer_version(self) -> BadFile | None:
        version = self._field("version")
        return BadFile(FileFault.NEWER, version=version) if type(version) is int and version > VERSION else None

    def _field(self, name: str) -> object:
        return self._header[name][1] if name in self._header else None

    def _place_of(self, name: str) -> Place:
        return Place(name, self._header[name][0] if name in self._header else 1)


Entry = TypeVar("Entry")


def _of_kind(kind: type[Entry], first: object, rest: Iterator[object]) -> Iterator[Entry]:
    """All the entries of a file are of one version, so this passes over none."""
    return (entry for entry in chain([first], rest) if isinstance(entry, kind))

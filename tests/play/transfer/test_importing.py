"""Reading a file needs no database and no server."""

import json

import pytest

from app.play.player.preferences import DEFAULTS
from app.play.transfer.exporting import write_export
from app.play.transfer.faults import BadFile
from app.play.transfer.importing import ExportReader
from app.rules import GAMES
from app.web.text.file_faults import explain_fault
from app.web.text.language import load_language
from tests.support.wins import FIXTURES

VERSION_1 = (FIXTURES / "export-1.json").read_text()
VERSION_2 = (FIXTURES / "export-2.json").read_text()


def read(data, chunk_size=1 << 16):
    data = data if isinstance(data, bytes) else data.encode()
    chunks = (data[start : start + chunk_size] for start in range(0, len(data), chunk_size))
    return list(ExportReader(chunks, GAMES).deals())


def problem(data, chunk_size=1 << 16):
    with pytest.raises(BadFile) as caught:
        read(data, chunk_size)
    return explain_fault(load_language("en"), caught.value)


def with_line(text, number, change):
    lines = text.encode().split(b"\n")
    lines[number - 1] = change(lines[number - 1])
    return b"\n".join(lines)


def with_last_game(**changes):
    return with_line(VERSION_1, 5, lambda line: json.dumps(json.loads(line) | changes).encode())


def with_open_attempt(**changes):
    """Version 2 with only one game, whose one attempt is changed."""
    content = json.loads(VERSION_2)
    game = next(game for game in content["games"] if game["result"] == "open" and len(game["attempts"]) == 1)
    game["attempts"][0] |= changes
    return json.dumps(content | {"games": [game]})


SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "one line": lambda text: json.dumps(json.loads(text), separators=(",", ":")).encode(),
    "indented and sorted": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    "empty lines round it": lambda text: f"\n\n{text}\n\n".encode(),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("text", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_a_file_reads_the_same_however_it_was_saved_and_arrives(text, saved_as):
    assert read(SAVED_AS[saved_as](text), chunk_size=7) == read(text) != []


@pytest.mark.parametrize("text", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_what_is_read_is_written_and_read_again_whole(text):
    written = b"".join(write_export(DEFAULTS, read(text)))
    assert b"".join(write_export(DEFAULTS, read(written))) == written


def test_a_file_that_is_cut_anywhere_is_said_to_be_cut_there():
    text = VERSION_1.rstrip()
    for length in [*range(1, 400), *range(len(text) - 300, len(text))]:
        line = text[:length].count("\n") + 1
        assert problem(text[:length]).startswith(f"The file is cut off at line {line}."), length


BAD_FILES = {
    "The file is empty": " \n",
    "is not a Kabal export.": '{"games": []}',
    "not a Kabal export: line 1 is not valid JSON": "name,score\n",
    "a closing } is missing on line 3": with_line(VERSION_1, 3, lambda line: line.replace(b"},", b",")),
    "a closing } is missing on line 1": with_line(VERSION_1, 1, lambda line: line.replace(b"},", b",")),
    "line 4 contains data that is not text": with_line(VERSION_1, 4, lambda line: line[:30] + b"\xff\xfe" + line[30:]),
    "line 2 is not valid JSON": with_line(VERSION_1, 2, lambda line: line[:30] + b"\0\0\0" + line[30:]),
    "line 3 is not valid JSON": with_line(VERSION_1, 3, lambda line: line.replace(b'"cursor":', b'"cursor"')),
    "line 7 is not valid JSON": VERSION_1 + VERSION_1,
    "newer version of Kabal (format 3)": '{"format": "kabal", "games": [{"new": 1}], "version": 3}',
    "On line 5 of the file, step 2 of": with_last_game(steps="t4-f t1-f", cursor=1, game="yukon", deal="2"),
    "On line 5 of the file, games[3].cursor": with_last_game(cursor=999),
    "games[3].game": with_last_game(game="<poker>"),
    "games[3].clock": with_last_game(clock=-1),
    "settings.theme": VERSION_1.replace('"dark"', '"pink"'),
    "games[0].attempts[0].result": with_open_attempt(result="won"),
    "games[0].attempts[0].times": with_open_attempt(times=[1] * 999),
    "games[0].attempts[0].seen": with_open_attempt(seen="joker"),
    "games[0].attempts[0].lineage": with_open_attempt(lineage="\0"),
    "games[0].latest": with_open_attempt(id="f" * 16),
    "more than 16 levels": '{"notes": ' + "[" * 17 + "]" * 17 + "}",
    "nested more than": "[" * 100_000,
}


@pytest.mark.parametrize("chunk_size", [50, 1 << 16])
@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_true_cause_and_place(cause, chunk_size):
    assert cause in problem(BAD_FILES[cause], chunk_size)


def test_a_value_without_an_end_is_not_read_into_memory():
    assert "starting on line 2 does not end" in problem('{"games": [\n"' + "x" * 9_000_000)


def test_a_best_in_a_file_is_worked_out_again():
    (played,) = read(with_open_attempt(best_clock=1, best_moves=1, carried=False))
    assert (played.attempts[0].best_clock, played.attempts[0].best_moves) == (None, None)

"""The fixtures hold every kind of thing that release 0.1.0 could store, so `test_formats.py` misses none."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from app.rules import GAMES, deal, play
from tests.release.fixtures import read_json, read_text
from tests.release.released import DEFAULT_PREFERENCES, GAME_IDS

TABLES = {"alembic_version", "browsers", "daily_deals", "games", "join_codes", "players"}

# Each is a condition on a row of `games`, and on an entry of the export, which has the same fields.
KINDS_OF_GAME = {
    "advice only": lambda game: not game["steps"] and game["helped"],
    "undone steps": lambda game: 0 < game["cursor"] < len(game["steps"].split()),
    "everything undone": lambda game: game["steps"] and not game["cursor"] and not game["restarted_from"],
    "a restart": lambda game: game["restarted_from"] and game["clock_before_restart"],
    "joined steps that finish": lambda game: "+" in game["steps"] and game["best_moves"],
    "joined steps of automatic play": lambda game: "+" in game["steps"] and not game["best_moves"],
    "bests": lambda game: game["best_clock"] and game["best_moves"],
    "a win that was restarted": lambda game: game["best_moves"] and game["restarted_from"],
    "a win that was played over": lambda game: game["best_moves"] and game["steps"] == "deal",
    "help after a win": lambda game: game["best_moves"] and game["helped"],
    "a 20-digit deal": lambda game: len(game["deal"]) == 20,
    "a daily deal that was won": lambda game: game["daily"] and game["best_moves"],
    "a daily deal that was not": lambda game: game["daily"] and not game["best_moves"],
    "an opening that the solver has seen": lambda game: game["checked_by"],
    "an opening that it has not": lambda game: game["steps"] and not game["checked_by"],
}


@pytest.fixture(scope="module")
def rows():
    """The rows of each table in the full SQLite fixture."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(read_text("database-0001-full.sql"))
        connection.row_factory = sqlite3.Row
        tables = [row["name"] for row in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: connection.execute(f"SELECT * FROM {table}").fetchall() for table in tables}


@pytest.fixture(scope="module")
def export():
    return read_json("export-1-full.json")


def test_every_table_has_rows_in_both_databases(rows):
    assert {table for table in rows if rows[table]} == TABLES
    dump = read_text("database-0001-full.postgresql.sql")
    for table in TABLES:
        assert dump.count(f"INSERT INTO public.{table} ") == len(rows[table])


def test_there_are_several_players_and_one_has_several_browsers(rows):
    assert 1 < len(rows["players"]) < len(rows["browsers"])


def test_every_game_is_there(rows, export):
    assert {row["game"] for row in rows["games"]} == set(GAME_IDS)
    assert {game["game"] for game in export["games"]} == set(GAME_IDS)


def test_every_result_is_there(rows, export):
    assert {row["result"] for row in rows["games"]} == {"", "O", "L", "N", "W", "w", "F", "f"}
    assert {game["result"] for game in export["games"]} == {
        "unplayed",
        "open",
        "stuck",
        "unwinnable",
        "won",
        "won_with_help",
        "finishable",
        "finishable_with_help",
    }


def test_every_status_is_there(rows):
    assert {row["status"] for row in rows["games"]} == {"playing", "stuck", "won"}


def test_rows_without_steps_are_there_at_revision_0_and_later(rows):
    assert {row["revision"] for row in rows["games"] if not row["steps"]} == {0, 1}


def test_every_kind_of_notes_is_there(rows):
    notes = [json.loads(row["notes"]) for row in rows["games"] if row["notes"]]
    assert {(note["verdict"], note["showing"]) for note in notes} == {
        ("winnable", ""),
        ("winnable", "check"),
        ("winnable", "hint"),
        ("winnable", "show"),
        ("winnable", "rewind"),
        ("unwinnable", ""),
        ("unwinnable", "check"),
        ("unwinnable", "hint"),
        ("unknown", ""),
        ("unknown", "check"),
        ("unknown", "hint"),
    }
    assert any(note["first_lost"] for note in notes)


@pytest.mark.parametrize("kind", KINDS_OF_GAME)
def test_every_kind_of_game_is_there(kind, rows, export):
    assert any(map(KINDS_OF_GAME[kind], rows["games"]))
    assert any(map(KINDS_OF_GAME[kind], export["games"]))


def test_every_preference_is_changed_from_its_default(rows, export):
    for name, default in DEFAULT_PREFERENCES.items():
        assert export["settings"][name] != default
    stored = [json.loads(row["preferences"]) for row in rows["players"]]
    assert export["settings"] in stored
    assert {} in stored


def kind_of_move(position, move):
    """A move without its numbers and suit, such as `t-tx`. The three things that `deal` can do are told apart."""
    if move != "deal":
        return re.sub("[0-9CSHD]", "", move)
    if "w" not in position.game.pile_names:
        return "deal a row"
    return "draw" if position["s"] else "turn the waste over"


def test_replay_codes_hold_every_game_and_every_kind_of_move():
    sections = read_json("replay-codes-1.json")
    assert list(sections["wins"]) == GAME_IDS
    assert sections["edges"]["no moves"]["moves"] == ""

    kinds = set()
    for replay in [*sections["wins"].values(), *sections["random games"].values()]:
        position = deal(GAMES[replay["game"]], int(replay["deal"]))
        for move in replay["moves"].split():
            kinds.add(kind_of_move(position, move))
            position = play(position, move)
    card_moves = {"t-t", "t-tx", "t-f", "f-t", "w-t", "w-f", "t-c", "c-t", "c-c", "c-f"}
    assert kinds == card_moves | {"draw", "turn the waste over", "deal a row"}

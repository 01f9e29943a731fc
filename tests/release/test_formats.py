"""What any release stored opens whole in this one. Add a fixture for each new format, and change no old one."""

import re
import sqlite3
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime

import psycopg
import pytest

from app import solver
from app.rules import GAMES, History, Move, replays
from app.rules.setup_codes import decode_setup
from app.store import Database
from app.store.pars import ParStore
from app.store.records import DealKey
from app.store.scores import ScoreKey, ScoreStore
from tests.release import fixtures
from tests.release.fixtures import cookie_header, read_json, read_text
from tests.release.reading import board_state, exported, played_and_won, record_as_shown, released_part, with_fields_of
from tests.support.circles import members_in, results_in, week_in
from tests.support.player import Board, checked_record, upload, visible_piles
from tests.support.servers import serving

FULL_EXPORT = released_part(read_json("export-1-full.json"))
EXPECTED = read_json("database-0001-full.expected.json")
REPLAYS = {
    f"{section}: {name}": replay
    for section, entries in read_json("replay-codes-1.json").items()
    for name, replay in entries.items()
}


def load(url, script):
    """Runs SQL on a database that no server has opened, and so none has migrated."""
    if url.startswith("sqlite:///"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(script)
    else:
        with psycopg.connect(url) as connection:
            connection.execute(script)


@pytest.fixture
def open_full_database(database_url, database_kind, new_player):
    """Serves the full fixture, after any further SQL, and returns a way to open a browser by its cookie."""
    name = "database-0001-full.sql" if database_kind == "sqlite" else "database-0001-full.postgresql.sql"
    with ExitStack() as running:

        def start(further_sql=""):
            load(database_url, read_text(name) + further_sql)
            address = running.enter_context(serving(database_url, rate_limit=0))
            return lambda cookie: new_player(address, headers=cookie_header(cookie))

        yield start


def history_at(game, cursor):
    """An exported game, played again by the rules core."""
    history = History.start(GAMES[game["game"]], int(game["deal"]))
    for step in game["steps"].split()[:cursor]:
        history = history.play(*step.split("+"))
    return history


def assert_shows(board, game, cursor):
    assert board.code == 200
    assert board.piles == visible_piles(history_at(game, cursor).position), (game["game"], game["deal"])


def test_the_small_database_opens_whole(database_url, new_player):
    load(database_url, read_text("database-0001.sql"))
    with serving(database_url) as address:
        player = new_player(address, headers=cookie_header(fixtures.SMALL_DATABASE_COOKIE))
        assert exported(player) == released_part(read_json("export-1.json"))
        assert player.open("yukon", 2)["hint"] == "t4-f"
        assert player.do("redo").code == 200


@pytest.mark.both_databases
def test_the_full_database_opens_whole(open_full_database):
    browser = open_full_database()
    player = browser(fixtures.FIRST_BROWSER)
    assert exported(player) == FULL_EXPORT
    assert exported(browser(fixtures.JOINED_BROWSER)) == FULL_EXPORT
    for cookie, export in EXPECTED["other players"].items():
        assert exported(browser(cookie)) == export

    for game in FULL_EXPORT["games"]:
        table = f"{game['game']}/{game['deal']}"
        board = player.open(game["game"], game["deal"])
        assert_shows(board, game, game["cursor"])
        assert board_state(board) == EXPECTED["boards"][table], table

    assert played_and_won(player) == EXPECTED["played and won"]
    for page in ("/", "/me/games", "/settings"):
        assert player.get(page).status_code == 200


@pytest.mark.both_databases
def test_play_goes_on_from_the_full_database(open_full_database):
    # The join code and the daily deals were good for a short time only, so they are moved to the present.
    in_a_minute = int(time.time() + 60) * 1000
    today = datetime.now(UTC).date()
    browser = open_full_database(
        f"UPDATE join_codes SET expires_at = {in_a_minute};"
        f"UPDATE daily_deals SET day = '{today}', deal = '777' WHERE game = 'klondike';"
    )

    player = browser("n" * 43)
    assert player.post("/join", data={"code": EXPECTED["join"]["code"]}).status_code == 303
    assert exported(player) == FULL_EXPORT
    assert player.get("/daily/klondike").headers["location"] == "/play/klondike/777"

    for game in FULL_EXPORT["games"]:
        if game["restarted_from"]:
            player.open(game["game"], game["deal"])
            assert_shows(player.do("undo"), game, game["restarted_from"])
        elif game["cursor"] < len(game["steps"].split()):
            player.open(game["game"], game["deal"])
            assert_shows(player.do("redo"), game, game["cursor"] + 1)

    # This row holds only advice: a winning line that is being shown.
    hint = player.open("castle", 4)["hint"]
    assert player.do("move", move=hint)["verdict"] == "winnable"


@pytest.mark.parametrize("name", ["export-1.json", "export-1-full.json"])
def test_an_export_imports_and_exports_the_same(name, player, new_player):
    released = released_part(read_json(name))
    assert upload(player, read_text(name).encode()).status_code == 303
    assert exported(player) == released

    # What this release writes must carry it all on to the next server too.
    elsewhere = new_player()
    assert upload(elsewhere, player.get("/me/export").content).status_code == 303
    assert exported(elsewhere) == released


def test_imported_games_are_on_the_table_and_in_the_record(player):
    upload(player, read_text("export-1-full.json").encode())
    for game in FULL_EXPORT["games"]:
        assert_shows(player.open(game["game"], game["deal"]), game, game["cursor"])
    assert played_and_won(player) == EXPECTED["played and won"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_export_imports_in_every_encoding(encoding, player):
    assert upload(player, read_text("export-1.json").encode(encoding)).status_code == 303
    assert exported(player) == released_part(read_json("export-1.json"))


@pytest.mark.parametrize("name", REPLAYS)
def test_a_replay_code_keeps_its_meaning(name, player):
    replay = REPLAYS[name]
    game = GAMES[replay["game"]]
    number = int(replay["deal"])
    moves = replay["moves"].split()

    history = replays.decode_replay(game, number, replay["code"])
    assert list(history.steps) == moves

    page = player.get(f"/replay/{game.id}/{number}/{replay['code']}", params={"at": len(moves)})
    assert Board(page).piles == visible_piles(history.position)

    # A later version may write other codes, as long as it reads these.
    if replays.VERSION == 1:
        assert replays.encode_replay(game, number, [Move.parse(move) for move in moves]) == replay["code"]


# Database 0002 and export 2


def assert_has_the_record_of_format_2(player):
    # The export is read first, since opening `/me` has a newer solver look at the lost deals again.
    export = read_json("export-2.json")
    del export["version"]
    assert with_fields_of(export, player.get("/me/export").json()) == export
    expected = read_json("database-0002.expected.json")
    assert record_as_shown(player) == {name: expected[name] for name in ("figures", "attempts")}
    for game in export["games"]:
        assert_shows(player.open(game["game"], game["deal"]), game, game["cursor"])


@pytest.mark.both_databases
def test_database_0002_opens_whole(database_url, database_kind, new_player):
    load(database_url, read_text("database-0002.sql" if database_kind == "sqlite" else "database-0002.postgresql.sql"))
    with serving(database_url, rate_limit=0) as address:
        assert_has_the_record_of_format_2(new_player(address, headers=cookie_header(fixtures.FIRST_BROWSER)))
        recovered = new_player(address)
        recovered.post("/join", data={"code": read_json("database-0002.expected.json")["recovery"]["key"]})
        assert recovered.open("freecell", 3)["move-count"] == "0"
        assert recovered.do("undo")["move-count"] == "1"


def test_export_2_imports_and_exports_the_same(player):
    assert upload(player, read_text("export-2.json").encode()).status_code == 303
    assert_has_the_record_of_format_2(player)


def test_a_newer_solver_looks_at_a_lost_deal_again_and_changes_nothing_else(player):
    assert upload(player, read_text("export-2.json").encode()).status_code == 303
    before = player.get("/me/export").json()["games"]
    checked_record(player)
    after = player.get("/me/export").json()["games"]

    changed = [(old, new) for old, new in zip(before, after, strict=True) if old != new]
    assert changed
    for old, new in changed:
        assert old["checked_by"] == 1
        assert new == old | {"checked_by": solver.VERSION}


def test_export_2_has_every_kind_of_attempt():
    attempts = [attempt for game in read_json("export-2.json")["games"] for attempt in game["attempts"]]
    assert len({attempt["result"] for attempt in attempts}) == 8
    assert {attempt["origin"] for attempt in attempts} == {"deal", "branch", "replay"}
    for flag in ("helped", "counted", "carried"):
        assert {attempt[flag] for attempt in attempts} == {True, False}
    assert any(None in attempt["times"] for attempt in attempts)
    assert any(" " in attempt["lineage"] for attempt in attempts)
    assert any(attempt.get("steps") == "" for attempt in attempts)


@pytest.mark.both_databases
def test_a_migrated_player_gains_nothing_from_their_own_old_export(open_full_database):
    player = open_full_database()(fixtures.FIRST_BROWSER)
    before = record_as_shown(player)
    assert upload(player, read_text("export-1-full.json").encode()).headers["location"] == "/me?imported=0"
    assert record_as_shown(player) == before


# Database 0003


@pytest.mark.both_databases
def test_database_0003_opens_whole(database_url, database_kind, new_player):
    load(database_url, read_text("database-0003.sql" if database_kind == "sqlite" else "database-0003.postgresql.sql"))
    expected = read_json("database-0003.expected.json")["scores"]
    scores = {ScoreKey(*deal.split("/"), grader=1): score for deal, score in expected.items()}
    with closing(Database(database_url)) as database:
        assert ScoreStore(database).scores(scores) == scores
    with serving(database_url, rate_limit=0) as address:
        assert_has_the_record_of_format_2(new_player(address, headers=cookie_header(fixtures.FIRST_BROWSER)))


# Database 0004, and the line in a challenge link


@pytest.mark.both_databases
def test_database_0004_opens_whole(database_url, database_kind, new_player):
    load(database_url, read_text("database-0004.sql" if database_kind == "sqlite" else "database-0004.postgresql.sql"))
    expected = read_json("database-0004.expected.json")
    page, day, results = expected["circle"].values()
    with serving(database_url, rate_limit=0) as address:
        assert_has_the_record_of_format_2(new_player(address, headers=cookie_header(fixtures.FIRST_BROWSER)))
        founder = new_player(address, headers=cookie_header(fixtures.CIRCLE_FOUNDER))
        assert members_in(founder, page) == ["Åse", "Bruno"]
        assert results_in(founder, page, day=day) == list(map(tuple, results))
        assert [row[1:] for row in week_in(founder, page, day=day)] == [("Bruno", "○●○○○○○"), ("Åse", "○●○○○○○")]
        assert [words for words in ("Onsdagsklubben ♠", "Castle, deal 7") if words not in founder.get(page).text] == []
        assert f'data-won-day="{day}" data-mark="later"' in founder.get(f"/daily?month={day[:7]}").text
        assert "Join the circle" in new_player(address).get(page).text
    with closing(Database(database_url)) as database:
        par = ParStore(database).par(DealKey("yukon", str(expected["deal"]["number"])))
    assert expected["deal"]["par"].startswith(f"Par {par.moves} ")


def test_a_challenge_link_keeps_its_replay(player):
    expected = read_json("database-0004.expected.json")
    answer = player.post(expected["challenge"]["link"].replace("/play/", "/challenge/"))
    number, code = re.fullmatch(r"/replay/yukon/(\d+)/(.*)", answer.headers["location"]).groups()
    assert list(replays.decode_replay(GAMES["yukon"], int(number), code).steps) == expected["deal"]["line"]


# Setup code 1, database 0005, and setups in an export

SETUP_CODES = read_json("setup-codes-1.json")


@pytest.mark.parametrize("section", ["known", "unknown", "puzzles"])
def test_a_setups_code_keeps_its_position(section):
    for game_id, expected in SETUP_CODES[section].items():
        setup = decode_setup(GAMES[game_id], expected["code"])
        label = setup.puzzle and [setup.puzzle.theme.name, setup.puzzle.difficulty.name]
        assert [str(setup.position), len(setup.made_up), label] == list(expected.values())[1:], game_id


def test_a_replay_from_a_setup_still_ends_in_its_win(player):
    assert "data-won" in Board(player.get(f"{SETUP_CODES['replay']['link']}?at=999")).attributes


def assert_has_the_setups(player):
    board = player.open("klondike", read_json("database-0005.expected.json")["unknown"]["code"])
    assert (board.piles["f3"], board.piles["w"], board["move-count"]) == ({0: "AC"}, {0: "down"}, "3")
    assert player.do("name", card="2C").piles["w"] == {0: "2C"}
    assert 'data-puzzles="russian" data-solved="1"' in player.get("/puzzles").text


@pytest.mark.both_databases
def test_database_0005_opens_whole(database_url, database_kind, new_player):
    load(database_url, read_text("database-0005.sql" if database_kind == "sqlite" else "database-0005.postgresql.sql"))
    day, code = read_json("database-0005.expected.json")["puzzle"].values()
    with serving(database_url, rate_limit=0) as address:
        assert_has_the_record_of_format_2(new_player(address, headers=cookie_header(fixtures.FIRST_BROWSER)))
        assert_has_the_setups(new_player(address, headers=cookie_header(fixtures.SETUP_PLAYER)))
        assert new_player(address).get(f"/puzzle/russian/{day}").headers["location"] == f"/play/russian/{code}"


def test_an_export_with_setups_opens_whole(player):
    assert upload(player, read_text("export-2-setups.json").encode()).status_code == 303
    assert_has_the_setups(player)

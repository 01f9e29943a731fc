"""Writes the fixtures of release 0.1.0, by playing on a real server: `uv run -m tests.release.record`.

A fixture is worth something only if the released code wrote it, so a file that exists is left alone.
"""

import inspect
import json
import random
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from enum import Enum
from importlib import import_module
from pathlib import Path

from app import rules, solver
from app.config import Settings
from app.rules import GAMES, History, Move
from app.rules.replays import encode_replay
from app.store import Database
from tests.release import describing, digests, fixtures
from tests.release.reading import board_state, exported, played_and_won
from tests.release.released import GAME_IDS, LOSING_LINE, LOST_DEAL
from tests.support.player import Board, Player
from tests.support.postgres import Postgres
from tests.support.servers import run_kabal, serving
from tests.support.wins import FIXTURES, line_to_finish, winning_line


def write(name, text):
    path = FIXTURES / name
    if not path.exists():
        path.write_text(text, encoding="utf-8")
        print(f"Wrote {name}")


def write_sections(name, sections):
    """JSON with one line for each entry of each section."""
    parts = []
    for title, entries in sections.items():
        lines = [f"    {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items()]
        parts.append(f"  {json.dumps(title)}: {{\n" + ",\n".join(lines) + "\n  }")
    write(name, "{\n" + ",\n".join(parts) + "\n}\n")


# Python names


def record_python_names(folder):
    exports = {name: import_module(name).__all__ for name in ("app.rules", "app.solver", "app.store")}
    names = exports | {
        "app.rules.replays": ["VERSION", "BadReplay", "decode_replay", "encode_replay"],
        "app.config": ["Settings"],
        "app.cli": ["main"],
        "app.web.application": ["create_app"],
    }
    objects = {f"{module}:{name}": getattr(import_module(module), name) for module in names for name in names[module]}
    sections = {"names": {module: names[module] for module in names}, "exports": exports}
    for title in ("versions", "constants", "members", "bases", "hashable", "fields", "attributes", "arguments"):
        sections[title] = {}

    with closing(Database(f"sqlite:///{folder}/examples.db")) as database:
        examples = describing.examples(database)
        for name, value in objects.items():
            if name.endswith(":VERSION"):
                sections["versions"][name] = value
            elif isinstance(value, (str, int, Move)):
                sections["constants"][name] = describing.describe_value(value)
            elif inspect.isfunction(value):
                sections["arguments"][name] = describing.describe_arguments(value)
            elif inspect.isclass(value):
                record_bases(sections, name, value, objects)
                if issubclass(value, Enum):
                    sections["members"][name] = {member.name: member.value for member in value}
                else:
                    record_class(sections, name, examples[value.__name__])
    write_sections("python-names-1.json", sections)


def record_bases(sections, name, cls, objects):
    standard = (Enum, Exception, ValueError, str, tuple)
    candidates = {f"{base.__module__}:{base.__name__}": base for base in standard} | objects
    bases = [key for key, base in candidates.items() if any(base is parent for parent in cls.__mro__[1:])]
    if bases:
        sections["bases"][name] = bases


def record_class(sections, name, instance):
    cls = type(instance)
    # Settings takes its fields as keywords, among pydantic's own. The store's errors take a message, like any other.
    if cls is not Settings and not name.startswith("app.store:Store"):
        sections["arguments"][name] = describing.describe_arguments(cls)
    if describing.field_names(cls):
        sections["fields"][name] = describing.field_names(cls)
    if cls.__hash__ not in (None, object.__hash__) or cls is rules.Game:
        sections["hashable"][name] = True

    foreign_bases = [base for base in cls.__mro__ if not base.__module__.startswith("app.")]
    inherited = {member for base in foreign_bases for member in dir(base)}
    for member in dir(instance):
        if member.startswith("_") or member in inherited:
            continue
        if callable(getattr(cls, member, None)):
            sections["arguments"][f"{name}.{member}"] = describing.describe_arguments(getattr(cls, member))
        else:
            sections["attributes"].setdefault(name, []).append(member)


# Rules and replay codes


def record_rules():
    games = {game_id: GAMES[game_id] for game_id in GAME_IDS}

    def for_each_game(describe):
        return {game_id: describe(game) for game_id, game in games.items()}

    sections = {
        "fields": for_each_game(digests.describe_fields),
        "pile names": for_each_game(lambda game: game.pile_names),
        "foundation suits": for_each_game(lambda game: game.foundation_suits),
        "deals": for_each_game(digests.deal_digests),
        "moves from openings": for_each_game(digests.opening_digest),
        "moves through a win": for_each_game(lambda game: digests.whole_game_digest(game, *winning_line(game.id))),
        "moves of variants": {field: digests.opening_digest(digests.variant(field)) for field in digests.VARIANTS},
    }
    write_sections("rules-1.json", sections)


def random_line(history, length):
    """The steps after playing on at random, with the rare kinds of move as likely as the common ones."""
    source = random.Random(history.deal)
    for _ in range(length):
        by_kind = {}
        for move in digests.sorted_moves(history.position):
            by_kind.setdefault(re.sub("[0-9]", "", move), []).append(move)
        if not by_kind:
            break
        moves = digests.pick(source, list(by_kind.values()))
        history = history.play(digests.pick(source, moves))
    return list(history.steps)


def replay(game_id, number, line):
    code = encode_replay(GAMES[game_id], number, [Move.parse(move) for move in line])
    return {"game": game_id, "deal": str(number), "code": code, "moves": " ".join(line)}


def record_replay_codes():
    sections = {"wins": {}, "random games": {}, "edges": {}}
    for game_id in GAME_IDS:
        number, line = winning_line(game_id)
        sections["wins"][game_id] = replay(game_id, number, line)
        history = History.start(GAMES[game_id], number)
        for move in line[: len(line) // 2]:
            history = history.play(move)
        sections["random games"][game_id] = replay(game_id, number, random_line(history, 40))
    sections["edges"]["no moves"] = replay("yukon", 2, [])
    sections["edges"]["the last deal"] = replay("spider", rules.LAST_DEAL, ["deal"])
    sections["edges"]["a count of two bytes"] = replay("klondike", 1, ["deal"] * 300)
    write_sections("replay-codes-1.json", sections)


# The database and the export


def act(player, *actions):
    for action in actions:
        assert player.do(action, spent=1500).code == 200, action


def play(player, game_id, number, line):
    player.open(game_id, number)
    for move in line:
        assert player.do("move", move=move, spent=1500).code == 200, move


def first_move(game_id, number):
    return digests.sorted_moves(rules.deal(GAMES[game_id], number))[:1]


def line_to_a_dead_end(number):
    history = History.start(GAMES["yukon"], number)
    source = random.Random(number)
    while not solver.is_dead_end(history.position):
        history = history.play(digests.pick(source, digests.sorted_moves(history.position)))
    return history.steps


def play_wins(player):
    play(player, "russian", *line_to_finish("russian"))
    act(player, "finish")
    play(player, "spider-1", *winning_line("spider-1"))

    # Won with help.
    player.open("alaska", winning_line("alaska")[0])
    act(player, "check")
    play(player, "alaska", *winning_line("alaska"))

    # Left with Finish on offer, without help and with it.
    play(player, "double-yukon", *line_to_finish("double-yukon"))
    player.open("beleaguered-castle", winning_line("beleaguered-castle")[0])
    act(player, "check")
    play(player, "beleaguered-castle", *line_to_finish("beleaguered-castle"))

    # Wins that the table no longer shows: restarted, undone, played over, and helped afterwards.
    play(player, "castle", *winning_line("castle"))
    act(player, "restart")
    play(player, "klondike", *winning_line("klondike"))
    act(player, "undo", "undo")
    play(player, "klondike-3", *winning_line("klondike-3"))
    act(player, "restart")
    player.play(["deal"])
    play(player, "freecell", *winning_line("freecell"))
    act(player, "undo", "hint")


def play_unfinished_games(player):
    play(player, "spider-2", 1, ["deal", "deal", "deal"])
    act(player, "undo", "undo")
    play(player, "spider", rules.LAST_DEAL, ["deal", "deal"])
    act(player, "restart")
    play(player, "freecell", 1, ["t1-c1"])
    act(player, "undo")
    play(player, "yukon", 2, line_to_a_dead_end(2))

    # Opening /me proves that these two could never be won. The second is stuck as well.
    play(player, "russian", 1, first_move("russian", 1))
    play(player, "russian", 19, first_move("russian", 19))
    player.get("/me")
    play(player, "yukon", 3, line_to_a_dead_end(3))


def play_daily_deals(player):
    number = int(player.get("/daily/freecell").headers["location"].rpartition("/")[2])
    solution = solver.solve(rules.deal(GAMES["freecell"], number), solver.Budget(10))
    play(player, "freecell", number, map(str, solution.moves))
    number = int(player.get("/daily/klondike").headers["location"].rpartition("/")[2])
    play(player, "klondike", number, ["deal"])


def take_over_replays(player):
    """Taking over a replay of no moves leaves a row that has a revision but no steps."""
    for number, line in [(2, ["deal", "deal"]), (3, [])]:
        code = replay("klondike", number, line)["code"]
        assert player.post(f"/replay/klondike/{number}/{code}", data={"cursor": len(line)}).status_code == 303


def follow_hint(player):
    player.play([player.board["hint"]])


def ask_the_coach(player):
    # Advice before the first move. The Castle deals can be won, and the Russian ones cannot.
    questions = [
        ("castle", 1, ["check"]),
        ("castle", 2, ["hint"]),
        ("castle", 4, ["show"]),
        ("castle", 5, ["hint", "dismiss"]),
        ("russian", 2, ["check"]),
        ("russian", 3, ["hint"]),
        ("russian", 4, ["check", "dismiss"]),
        ("russian", 57, ["check"]),
    ]
    for game_id, number, actions in questions:
        player.open(game_id, number)
        act(player, *actions)

    # Advice that was followed.
    for number, action in [(6, "hint"), (7, "show")]:
        player.open("castle", number)
        act(player, action)
        follow_hint(player)

    play(player, "yukon", LOST_DEAL, LOSING_LINE)
    act(player, "rewind")


def ask_a_hurried_coach(player):
    """With no time to search, the verdict is unknown and a hint is a guess."""
    for number, action in [(1, "check"), (2, "hint"), (3, "hint")]:
        player.open("spider", number)
        act(player, action)
        assert player.board["verdict"] == "unknown"
    follow_hint(player)


def change_every_setting(player):
    form = {"whole_form": "yes", "language": "nb", "theme": "light", "deal_kind": "hard"}
    for box in (
        "left_handed",
        "hide_counts",
        "always_check",
        "autoplay",
        "four_colours.russian",
        "four_colours.spider",
    ):
        form[box] = "on"
    assert player.post("/settings", data=form).status_code == 303


def new_join_code(player):
    return Board(player.post("/me/code")).text_of("code")


def browser(address, cookie):
    return Player(address, headers=fixtures.cookie_header(cookie))


def fill_database(url):
    """Returns the join code that is left waiting."""
    with serving(url, rate_limit=0) as address:
        with browser(address, fixtures.FIRST_BROWSER) as player, browser(address, fixtures.JOINED_BROWSER) as phone:
            play_wins(player)
            play_unfinished_games(player)
            play_daily_deals(player)
            take_over_replays(player)
            ask_the_coach(player)

            play(phone, "klondike", 4, ["deal"])
            assert phone.post("/join", data={"code": new_join_code(player)}).status_code == 303

            # Automatic play joins moves into one step.
            change_every_setting(player)
            play(player, "yukon", 4, ["t2-t4x4"])
            code = new_join_code(player)
        with browser(address, fixtures.OTHER_PLAYER) as player:
            play(player, "yukon", 2, ["t4-f"])
        with browser(address, fixtures.PLAYER_WITHOUT_GAMES) as player:
            player.post("/settings", data={"theme": "dark"})

    with serving(url, search_seconds=0.0001) as address, browser(address, fixtures.FIRST_BROWSER) as player:
        ask_a_hurried_coach(player)
    return code


def postgresql_dump(sqlite_url):
    """The same rows, in the tables that the release makes on PostgreSQL."""
    with closing(Postgres()) as postgres:
        url = postgres.new_database()
        run_kabal("copy-to", url, database_url=sqlite_url).check_returncode()
        command = [postgres.programs / "pg_dump", "--inserts", "--no-owner", url]
        dump = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # Comments, psql's own commands and session settings are left out, so that any client and version can load it.
    lines = [line for line in dump.splitlines() if line and not line.startswith(("--", "\\", "SET ", "SELECT "))]
    return "\n".join(lines) + "\n"


def record_database(folder):
    url = f"sqlite:///{folder}/kabal.db"
    code = fill_database(url)
    with closing(sqlite3.connect(folder / "kabal.db")) as connection:
        write("database-0001-full.sql", "\n".join(connection.iterdump()) + "\n")
    write("database-0001-full.postgresql.sql", postgresql_dump(url))

    sections = {"join": {"code": code}, "other players": {}, "boards": {}}
    with serving(url, rate_limit=0) as address:
        for cookie in (fixtures.OTHER_PLAYER, fixtures.PLAYER_WITHOUT_GAMES):
            with browser(address, cookie) as player:
                sections["other players"][cookie] = exported(player)
        with browser(address, fixtures.FIRST_BROWSER) as player:
            write("export-1-full.json", player.get("/me/export").text)
            for game in exported(player)["games"]:
                board = player.open(game["game"], game["deal"])
                sections["boards"][f"{game['game']}/{game['deal']}"] = board_state(board)
            sections["played and won"] = played_and_won(player)
    write_sections("database-0001-full.expected.json", sections)


def main():
    record_rules()
    record_replay_codes()
    with tempfile.TemporaryDirectory() as folder:
        record_python_names(Path(folder))
        record_database(Path(folder))


if __name__ == "__main__":
    main()

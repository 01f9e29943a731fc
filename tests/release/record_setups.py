"""Writes the fixtures of setup code 1 and database 0005: `uv run -m tests.release.record_setups`.

The database is 0004 with one more player, who has named cards in a setup and solved the puzzle of a day.
"""

import random
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from app.play.puzzles.labelling import solution_from
from app.rules import GAMES, Move, View, deal
from app.rules.boards import write_board
from app.rules.replays import encode_replay
from app.rules.setup_codes import setup_from
from app.rules.setups import Difficulty, PuzzleLabel, Theme
from app.solver.budget import NEVER_CANCELLED
from tests.release import fixtures
from tests.release.record import browser, postgresql_dump, write, write_sections
from tests.support.servers import serving
from tests.support.setups import follow, open_board, random_play
from tests.support.wins import winning_line

DAY = "2026-12-01"


def described(setup):
    """`position` has the made-up cards too, since a replay's code depends on them."""
    label = setup.puzzle and [setup.puzzle.theme.name, setup.puzzle.difficulty.name]
    return {"code": setup.code, "position": str(setup.position), "unknown": len(setup.made_up), "puzzle": label}


def codes():
    positions = {game.id: list(random_play(game, random.Random(game.id), 120))[-1] for game in GAMES.values()}
    labels = [PuzzleLabel(theme, Difficulty(theme % len(Difficulty))) for theme in Theme]
    number, line = winning_line("freecell")
    start = setup_from(deal(GAMES["freecell"], number))
    moves = list(map(Move.parse, line))
    return {
        "known": {game: described(setup_from(position)) for game, position in positions.items()},
        "unknown": {
            game.id: described(setup_from(View.of(deal(game, 2)))) for game in GAMES.values() if game.hides_cards
        },
        "puzzles": {
            game: described(setup_from(positions[game], label)) for game, label in zip(GAMES, labels, strict=False)
        },
        "replay": {"link": f"/replay/freecell/{start}/{encode_replay(start.position.game, start, moves)}"},
    }


def play_setups(url):
    with serving(url, rate_limit=0) as address, browser(address, fixtures.SETUP_PLAYER) as player:
        puzzle = follow(player, player.get(f"/puzzle/russian/{DAY}"))
        player.play([str(stride.move) for stride in solution_from(puzzle.position, NEVER_CANCELLED)])
        setup = open_board(player, "klondike", write_board(View.of(deal(GAMES["klondike"], 2))))
        player.play(["deal"])
        player.do("name", card="AC")
        player.play(["w-f", "deal"])
        write("export-2-setups.json", player.get("/me/export").text)
        return {"puzzle": {"day": DAY, "code": puzzle.code}, "unknown": {"code": setup.code}}


def main():
    write_sections("setup-codes-1.json", codes())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "kabal.db"
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(fixtures.read_text("database-0004.sql"))
        write_sections("database-0005.expected.json", play_setups(f"sqlite:///{path}"))
        with closing(sqlite3.connect(path)) as connection:
            write("database-0005.sql", "\n".join(connection.iterdump()) + "\n")
        write("database-0005.postgresql.sql", postgresql_dump(f"sqlite:///{path}"))


if __name__ == "__main__":
    main()

"""A deal of each game with its opening layout and a winning line."""

import json
from pathlib import Path

from app.rules import GAMES, History, finishing_moves, legal_moves
from app.solver import Budget, is_dead_end, solve

FIXTURES = Path(__file__).parent.parent / "fixtures"
WINS = json.loads((FIXTURES / "games.json").read_text())


def winning_line(game):
    return WINS[game]["deal"], WINS[game]["line"].split()


def line_to_finish(game):
    """The winning line, up to where Finish is first on offer."""
    deal, line = winning_line(game)
    history = History.start(GAMES[game], deal)
    while not finishing_moves(history.position):
        history = history.play(line[history.cursor])
    return deal, line[: history.cursor]


def line_to_a_loss(game):
    """A winning line that a blunder cuts short, then two more moves. Also returns the index of the blunder."""
    deal, line = winning_line(game)
    history = History.start(GAMES[game], deal)
    for index, good in enumerate(line):
        for lost in map(history.play, legal_moves(history.position) if index > 2 else []):
            if solve(lost.position, Budget(None, 20_000)).verdict == "unwinnable" and not is_dead_end(lost.position):
                for _ in range(2):
                    lost = next(map(lost.play, legal_moves(lost.position)), lost)
                return deal, list(lost.steps), index
        history = history.play(good)
    raise AssertionError("no move loses")

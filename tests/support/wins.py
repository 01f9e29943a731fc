"""A deal of each game with its opening layout and a winning line."""

import json
from pathlib import Path

from app.rules import GAMES, History, finishing_moves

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

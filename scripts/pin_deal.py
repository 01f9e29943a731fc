"""Store a new game's opening and a winning line for the tests: uv run -m scripts.pin_deal GAME"""

import argparse
import json

from app.rules import GAMES
from tests.support.wins import WINS, WINS_FILE, first_win

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES, metavar="GAME", help="the game's id")
    game = parser.parse_args().game
    if game in WINS:
        parser.exit(1, f"{game} has a pinned deal already. To pin it again, remove it from {WINS_FILE.name} first.\n")
    pinned = first_win(game)
    WINS_FILE.write_text(json.dumps({**WINS, game: pinned}, indent=2) + "\n", encoding="utf-8")
    print(f"Pinned deal {pinned['deal']} of {game} in tests/fixtures/{WINS_FILE.name}.")

"""Store a new game's deals, legal moves and a win for the tests: uv run -m scripts.pin_game GAME"""

import argparse
import json

from app.rules import GAMES
from tests.release.digests import deal_digests, opening_digest
from tests.support.wins import WINS, WINS_FILE, first_win

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES, metavar="GAME", help="the game's id")
    game = parser.parse_args().game
    if game in WINS:
        parser.exit(1, f"{game} is pinned already. To pin it again, remove it from {WINS_FILE.name} first.\n")
    pinned = first_win(game) | {"deals": deal_digests(GAMES[game]), "moves": opening_digest(GAMES[game])}
    WINS_FILE.write_text(json.dumps({**WINS, game: pinned}, indent=2) + "\n", encoding="utf-8")
    print(f"Pinned {game}, with a win of deal {pinned['deal']}, in tests/fixtures/{WINS_FILE.name}.")

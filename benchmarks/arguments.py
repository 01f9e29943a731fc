"""The command line of the benchmarks that measure games and can store what they find."""

import argparse

from app.rules import GAMES


def read_games_and_write(description, stores):
    """The games that were named, or else all of them, and whether `--write` was given."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, if none is named")
    parser.add_argument("--write", action="store_true", help=f"store {stores} in app/measurements.json")
    arguments = parser.parse_args()
    for name in arguments.games:
        if name not in GAMES:
            parser.error(f"{name} is not one of the games: {', '.join(GAMES)}")
    return [GAMES[name] for name in arguments.games or GAMES], arguments.write

"""Reading the file that `--board` names."""

import json
import sys
from pathlib import Path

from ..failure import Failure
from ..rules import GAMES, Game
from ..rules.boards import LONGEST_BOARD, BadBoard, read_board, write_board
from ..rules.setup_codes import setup_from
from ..rules.setups import Setup
from ..web.text.board_faults import explain_board, likelier_games
from ..web.text.language import load_language
from ..web.text.names import Names
from ..web.text.notices import notice_of_reading

# A character takes at most four bytes, so a longer file is too long whatever it holds.
_MOST_BYTES = 4 * (LONGEST_BOARD + 2)


def read_board_file(game: Game, name: str) -> Setup:
    """It says on standard error how the text was read."""
    names = Names(load_language("en"))
    text = _text_of(name)
    try:
        reading = read_board(game, text)
    except BadBoard as error:
        offers = [f"\nIt could be:\n{write_board(offer.view).rstrip()}" for offer in error.offers]
        other_games = likelier_games(names, GAMES.values(), text)
        raise Failure("\n".join([*explain_board(names, game, error), *other_games, *offers])) from error
    setup = setup_from(reading.view)
    if setup.made_up:
        raise Failure(
            f"{len(setup.made_up)} cards of the board are unknown, and the solver needs them all. "
            f"For hints without them, open /play/{game.id}/{setup} on a Kabal server"
        )
    print(notice_of_reading(reading).text(names.language), file=sys.stderr)
    return setup


def _text_of(name: str) -> str:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(_MOST_BYTES)
    except OSError as error:
        raise Failure(f"cannot read {name}: {error.strerror}") from error
    # This tells UTF-8 from the UTF-16 that Windows programs may write.
    return data.decode(json.detect_encoding(data), errors="replace")

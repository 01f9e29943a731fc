"""Legal moves that are worked out before a measurement begins."""

import random
from typing import NamedTuple

from app.rules import GAMES, deal, legal_moves, play

# The games that the crowd plays, each with its share in percent.
MIX = {"yukon": 30, "beleaguered-castle": 20, "klondike": 20, "freecell": 20, "spider-2": 5, "russian": 5}
MIX_IN_WORDS = ", ".join(f"{share} % {game}" for game, share in MIX.items())


class Line(NamedTuple):
    game: str
    deal: int
    moves: list[str]

    @property
    def table(self):
        return f"/play/{self.game}/{self.deal}"


def any_game(chance):
    return chance.choices(list(MIX), list(MIX.values()))[0]


def random_line(seed, length, game=None):
    """So many random moves, in the first deal that allows them."""
    chance = random.Random(seed)
    game = game or any_game(chance)
    while True:
        number = chance.randint(1, 1_000_000)
        position = deal(GAMES[game], number)
        moves = []
        while choices := legal_moves(position):
            move = chance.choice(choices)
            position = play(position, move)
            moves.append(str(move))
            if len(moves) == length:
                return Line(game, number, moves)

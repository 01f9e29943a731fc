"""A line of moves as a short code for a link. A code means the same moves for ever: never change this format.

The bytes, in URL-safe base64, are the version, the number of moves (two bytes), the moves, and a CRC-32 of the game,
the deal and all that. Each move is its place among the legal moves sorted by notation, as a digit of one number.
"""

import base64
import re
import zlib
from collections.abc import Sequence

from .dealing import deal
from .game import Game
from .history import History
from .judge import play
from .moves import legal_moves
from .notation import Move

VERSION = 1


class BadReplay(ValueError):
    """The code is cut, altered, or for another deal; or with `newer`, from a later release."""

    def __init__(self, newer: bool = False) -> None:
        super().__init__("the replay is from a newer release" if newer else "the replay is cut or altered")
        self.newer = newer


def encode_replay(game: Game, number: int, moves: Sequence[Move]) -> str:
    position, value, scale = deal(game, number), 0, 1
    for move in moves:
        choices = sorted(legal_moves(position), key=str)
        position = play(position, move)
        value, scale = value + scale * choices.index(move), scale * len(choices)
    return _sealed(
        game, number, bytes([VERSION]) + len(moves).to_bytes(2) + value.to_bytes((value.bit_length() + 7) // 8)
    )


def decode_replay(game: Game, number: int, code: str, most_moves: int = 2**16) -> History:
    """The game at its last move."""
    if not re.fullmatch(r"[\w-]{10,}", code, re.ASCII) or len(code) % 4 == 1:
        raise BadReplay
    body = base64.urlsafe_b64decode(code + "==")[:-4]
    if _sealed(game, number, body) != code:
        raise BadReplay
    count, value = int.from_bytes(body[1:3]), int.from_bytes(body[3:])
    if body[0] != VERSION or count > most_moves:
        raise BadReplay(newer=body[0] > VERSION)
    position = deal(game, number)
    steps: list[str] = []
    while len(steps) < count and (choices := sorted(legal_moves(position), key=str)):
        value, choice = divmod(value, len(choices))
        position = play(position, choices[choice])
        steps.append(str(choices[choice]))
    if value or len(steps) < count:
        raise BadReplay
    return History(number, position, tuple(steps), count)


def _sealed(game: Game, number: int, body: bytes) -> str:
    seal = zlib.crc32(f"{game.id}/{number}/".encode() + body).to_bytes(4)
    return base64.urlsafe_b64encode(body + seal).decode().rstrip("=")

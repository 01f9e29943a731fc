"""A line of moves as a short code for a link. A code means the same moves for ever: never change this format.

The bytes, in URL-safe base64, are the version, the number of moves (two bytes), the moves, and a CRC-32 of the game,
the deal and all that. Each move is its place among the legal moves sorted by notation, as a digit of one
mixed-radix number.
"""

import base64
import re
import zlib
from collections.abc import Sequence

from ..precedence import give_way
from .dealing import deal
from .game import Game
from .history import History
from .judge import play
from .moves import legal_moves
from .notation import Move
from .position import Position
from .setups import Start

VERSION = 1
_CHECKSUM_BYTES = 4


class BadReplay(ValueError):
    """The code is cut, altered, or for another deal; or with `newer`, from a later release."""

    def __init__(self, newer: bool = False) -> None:
        super().__init__("the replay is from a newer release" if newer else "the replay is cut or altered")
        self.newer = newer


def encode_replay(game: Game, number: Start, moves: Sequence[Move]) -> str:
    position = deal(game, number)
    value = 0
    place_value = 1
    for move in moves:
        give_way()
        choices = _numbered_moves(position)
        position = play(position, move)
        value += place_value * choices.index(move)
        place_value *= len(choices)
    value_bytes = value.to_bytes((value.bit_length() + 7) // 8)
    return _with_checksum(game, number, bytes([VERSION]) + len(moves).to_bytes(2) + value_bytes)


def decode_replay(game: Game, number: Start, code: str, most_moves: int = 2**16) -> History:
    """The game at its last move. Raises `BadReplay`."""
    body = checked_body(game, number, code)
    version = body[0]
    move_count = int.from_bytes(body[1:3])
    value = int.from_bytes(body[3:])
    if version != VERSION or move_count > most_moves:
        raise BadReplay(newer=version > VERSION)

    position = deal(game, number)
    steps = []
    for _ in range(move_count):
        give_way()
        choices = _numbered_moves(position)
        if not choices:
            raise BadReplay
        value, digit = divmod(value, len(choices))
        position = play(position, choices[digit])
        steps.append(str(choices[digit]))
    if value:
        raise BadReplay
    return History(number, position, tuple(steps), move_count)


def _numbered_moves(position: Position) -> list[Move]:
    return sorted(legal_moves(position), key=str)


def checked_body(game: Game, number: Start, code: str) -> bytes:
    # No base64 text is one character longer than a multiple of four.
    if not re.fullmatch(r"[\w-]{10,}", code, re.ASCII) or len(code) % 4 == 1:
        raise BadReplay
    body = base64.urlsafe_b64decode(code + "==")[:-_CHECKSUM_BYTES]
    if _with_checksum(game, number, body) != code:
        raise BadReplay
    return body


def _with_checksum(game: Game, number: Start, body: bytes) -> str:
    checksum = zlib.crc32(f"{game.id}/{number}/".encode() + body).to_bytes(_CHECKSUM_BYTES)
    return base64.urlsafe_b64encode(body + checksum).decode().rstrip("=")

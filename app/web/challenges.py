"""A challenge, which is a win that travels in a link's query. Nothing of it is stored, so it works on any server.

Its `line` is four characters that tell the attempt from others with the same figures, and then the replay code. That is
masked, so that it cannot be put into a replay's address by someone who has yet to play, and written in base 32, so that
it holds no mark that a chat could take for punctuation. Links are kept for years: never change this format.
"""

import base64
import hashlib
import re
from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple
from urllib.parse import urlencode

from ..play.session.attempt import Attempt
from ..rules import Game
from ..rules.replays import BadReplay, checked_body
from ..rules.setups import Start, has_unknown_places
from ..store.records import UNAIDED_WINS, has_own_figures
from .addresses import whole_number

_TAG_LETTERS = 4
# A longer one would not fit in a cookie or a chat, so a win of thousands of moves is sent without its replay.
_LONGEST_LINE = 1500


class Winner(StrEnum):
    YOU = auto()
    THEY = auto()
    NEITHER = auto()


class Challenge(NamedTuple):
    moves: int
    # In milliseconds, but always whole seconds.
    clock: int
    helped: bool = False
    # It is empty in a link from release 0.1.
    line: str = ""

    @property
    def query(self) -> str:
        fields = {"moves": self.moves, "seconds": self.clock // 1000, "help": "yes" * self.helped, "line": self.line}
        return urlencode({name: value for name, value in fields.items() if value != ""})

    def is_from(self, attempt: Attempt) -> bool:
        return attempt.is_finished and self.line.startswith(_tag_of(attempt))

    def replay_code(self, game: Game, deal: Start) -> str:
        """It is empty if the link has none, or has been cut short."""
        try:
            masked = _from_letters(self.line[_TAG_LETTERS:])
            code = base64.urlsafe_b64encode(_masked(masked, game, deal)).decode().rstrip("=")
            checked_body(game, deal, code)
        except (ValueError, BadReplay):
            return ""
        return code

    def winner_against(self, attempt: Attempt) -> Winner:
        """A win without help beats one with it. Then fewer moves win, and then less time."""
        own = figures_of(attempt)
        if own is None:
            return Winner.THEY
        yours, theirs = ((each.helped, each.moves, each.clock) for each in (own, self))
        if yours == theirs:
            return Winner.NEITHER
        return Winner.YOU if yours < theirs else Winner.THEY


def figures_of(attempt: Attempt) -> Challenge | None:
    """It is None unless the attempt is a win to beat. One that began as a replay has no time for its first moves."""
    history = attempt.history
    if not history.position.won or not has_own_figures(attempt.result, attempt.origin):
        return None
    return Challenge(history.move_count, attempt.clock // 1000 * 1000, helped=attempt.result not in UNAIDED_WINS)


def challenge_of(attempt: Attempt, replay_code: str) -> Challenge | None:
    figures = figures_of(attempt)
    if figures is None or has_unknown_places(attempt.history.deal):
        return None
    history = attempt.history
    masked = _masked(base64.urlsafe_b64decode(replay_code + "=="), history.game, history.deal)
    line = _tag_of(attempt) + _as_letters(masked)
    return figures._replace(line=line if len(line) <= _LONGEST_LINE else _tag_of(attempt))


def read_challenge(query: Mapping[str, str]) -> Challenge | None:
    moves = whole_number(query.get("moves", ""))
    seconds = whole_number(query.get("seconds", ""))
    if not moves or seconds is None:
        return None
    # A full stop or a bracket may have come along from the sentence that the link stood in.
    line = re.match(f"[0-9a-z]{{0,{_LONGEST_LINE}}}", query.get("line", ""))
    return Challenge(moves, seconds * 1000, helped=query.get("help") == "yes", line=line[0] if line else "")


def _tag_of(attempt: Attempt) -> str:
    return hashlib.sha256(attempt.id.encode()).hexdigest()[:_TAG_LETTERS]


def _masked(data: bytes, game: Game, deal: Start) -> bytes:
    """Masking twice gives the data back. It keeps no secret from a programmer, who could run the solver anyway."""
    mask = hashlib.shake_128(f"{game.id}/{deal}".encode()).digest(len(data))
    return bytes(byte ^ masking for byte, masking in zip(data, mask, strict=True))


def _as_letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").lower()


def _from_letters(letters: str) -> bytes:
    return base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)

"""Decoding each replay once, however many watch it."""

from cachetools import LRUCache

from ..rules import Game, History
from ..rules.replays import checked_body, decode_replay
from ..rules.setups import Start
from .long_work import LongWork
from .session.actions import MOST_MOVES

MOVES_REMEMBERED = 400_000
# A replay's position and link take about as much memory as this many moves.
_OVERHEAD_IN_MOVES = 300


class Replays:
    """Only the event loop uses it, so it needs no lock."""

    def __init__(self, work: LongWork) -> None:
        self._work = work
        self._decoded: LRUCache[tuple[Game, Start, str], History] = LRUCache(
            MOVES_REMEMBERED, getsizeof=lambda history: len(history.steps) + _OVERHEAD_IN_MOVES
        )

    async def decode(self, game: Game, start: Start, code: str) -> History:
        """The game at its last move. Raises `BadReplay`."""
        key = game, start, code
        if history := self._decoded.get(key):
            return history
        # A link that was cut short need not wait in the queue to be told so.
        checked_body(game, start, code)
        history = await self._work.run(_decoded, game, start, code, key=key)
        self._decoded[key] = history
        return history


def _decoded(game: Game, start: Start, code: str) -> History:
    history = decode_replay(game, start, code, MOST_MOVES)
    # Looking back once makes the game's landmarks, which each viewer might otherwise set about at the same time.
    history.at(max(0, history.cursor - 1))
    return history

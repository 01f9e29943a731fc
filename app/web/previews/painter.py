"""Drawing previews one at a time, and remembering the latest."""

import asyncio
import subprocess

from cachetools import LRUCache

from ...rules import Game
from ...rules.setups import Start
from ..http.errors import RequestError
from ..text.language import N_
from .drawing import preview_png

BYTES_REMEMBERED = 8_000_000
# A crawler gives up after about ten seconds, so a longer queue would serve no one.
MOST_WAITING = 32


class Painter:
    """Only the event loop uses it, so it needs no lock for its own fields."""

    def __init__(self) -> None:
        self._drawn: LRUCache[tuple[Game, Start], bytes] = LRUCache(BYTES_REMEMBERED, getsizeof=len)
        self._turn = asyncio.Lock()
        self._waiting = 0

    def remembered(self, game: Game, number: Start) -> bytes | None:
        return self._drawn.get((game, number))

    async def draw(self, game: Game, number: Start) -> bytes:
        if self._waiting >= MOST_WAITING:
            raise _too_busy()
        self._waiting += 1
        try:
            async with self._turn:
                # A link that is posted in a chat is fetched by many at once, and the first has drawn it by now.
                png = self.remembered(game, number) or await asyncio.to_thread(preview_png, game, number)
                self._drawn[game, number] = png
                return png
        except subprocess.TimeoutExpired as error:
            # Drawing gets only the time that nothing else wants, and a server may have none to spare.
            raise _too_busy() from error
        finally:
            self._waiting -= 1


def _too_busy() -> RequestError:
    return RequestError(503, N_("Too many pictures are being drawn. Try again in a moment."))

"""Drawing previews one at a time, and remembering the latest."""

import subprocess

from cachetools import LRUCache

from ...play.lane import Busy, Lane, Urgency
from ...rules import Game
from ...rules.setups import Start
from ..http.errors import Overloaded
from ..text.language import N_
from .drawing import preview_png

BYTES_REMEMBERED = 8_000_000
# A crawler gives up after about ten seconds, so a longer queue would serve no one.
MOST_WAITING = 32


class Painter:
    """Only the event loop uses it, so it needs no lock for its own fields."""

    def __init__(self) -> None:
        self._drawn: LRUCache[tuple[Game, Start], bytes] = LRUCache(BYTES_REMEMBERED, getsizeof=len)
        self.lane = Lane("previews", threads=1, places={Urgency.LONG: MOST_WAITING})

    def remembered(self, game: Game, number: Start) -> bytes | None:
        return self._drawn.get((game, number))

    async def draw(self, game: Game, number: Start) -> bytes:
        """A link that is posted in a chat is fetched by many at once, and they share one drawing."""
        try:
            png = await self.lane.run((game, number), lambda _: preview_png(game, number), Urgency.LONG)
        except (Busy, subprocess.TimeoutExpired) as error:
            # Drawing gets only the time that nothing else wants, and a server may have none to spare.
            raise Overloaded(503, "queue", N_("Too many pictures are being drawn. Try again in a moment.")) from error
        self._drawn[game, number] = png
        return png

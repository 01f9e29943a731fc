"""A player whose moves are known beforehand, so that no board has to be read."""

from .pupil import PACE, sleep_until


class LinePlayer:
    def __init__(self, browser, line):
        self.browser = browser
        self.line = line
        # This is also the revision, since the player does nothing but move.
        self.moves_made = 0

    @property
    def has_moves_left(self):
        return self.moves_made < len(self.line.moves)

    async def move(self, due=None):
        """A move that fails is tried again the next time, unless the board shows that it was stored."""
        fields = {"revision": self.moves_made, "spent": PACE * 1000, "move": self.line.moves[self.moves_made]}
        answer = await self.browser.act("move", f"{self.line.table}/move", fields, due=due)
        if answer.is_good:
            self.moves_made += 1
        elif answer.board:
            self.moves_made = int(answer.board["revision"])
        return answer

    async def move_steadily(self, due, until):
        while due < until:
            await sleep_until(due)
            await self.move(due)
            due += PACE

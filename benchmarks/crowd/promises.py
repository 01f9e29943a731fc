"""What the server has promised its players, and looking whether it still holds after a restart.

Each `check` returns what it found: `KEPT`, `THERE`, `ABSENT`, or else a fault in words.
"""

from .records import attempts_in

KEPT = "kept"
# Of something that was cut off, either is right.
THERE = "wholly there"
ABSENT = "wholly absent"


class PlayedMoves:
    kind = "move"

    def __init__(self, player):
        self.player = player
        self.is_in_doubt = False

    async def check(self):
        line = self.player.line
        acknowledged = self.player.moves_made
        answer = await self.player.browser.get("table", line.table, is_fragment=True)
        if not answer.is_good:
            return "unreadable"
        stored = int(answer.board["revision"])
        was_in_doubt = self.is_in_doubt
        self.is_in_doubt = False
        self.player.moves_made = stored
        if stored < acknowledged:
            return "lost"
        if stored > acknowledged + was_in_doubt or answer.board.get("steps", "").split() != line.moves[:stored]:
            return "altered"
        if not was_in_doubt:
            return KEPT
        return THERE if stored > acknowledged else ABSENT


class Merge:
    """An import or a join. `before` and `after` hold the attempts that each of the browsers should see."""

    def __init__(self, kind, browsers, before, after):
        self.kind = kind
        self.is_in_doubt = True
        self._browsers = browsers
        self._before = before
        self._after = after

    async def check(self):
        exports = [await browser.export_file() for browser in self._browsers]
        if not all(export.is_good for export in exports):
            return "unreadable"
        found = [attempts_in(export.content) for export in exports]
        if not self.is_in_doubt:
            return KEPT if found == self._after else "lost or altered"
        if found not in (self._before, self._after):
            return "half merged"
        outcome = THERE if found == self._after else ABSENT
        # What has been shown once must stay.
        self._after = found
        self.is_in_doubt = False
        return outcome

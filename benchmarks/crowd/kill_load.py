"""The moves, imports and joins that go on until the server is killed."""

import asyncio
import time
from collections import deque
from contextlib import suppress
from itertools import cycle

from .browser import Browser
from .line_player import LinePlayer
from .lines import Line
from .promises import Merge, PlayedMoves
from .records import attempts_in, file_of

MOVERS = 2


class Stopped(Exception):
    """A request has failed, or the server has been killed."""


class KillLoad:
    def __init__(self, site, deals, lines):
        self._site = site
        self._deals = deals
        self._file = file_of(deals)
        self._in_file = attempts_in(self._file)
        self._lines = cycle(lines)
        self.promises = []
        self.unchecked = []
        # How long the latest of each took, which tells when to kill the next.
        self.seconds = {}
        self.errors = []
        self._games = [self._new_game() for _ in range(MOVERS)]
        # Those whose import was acknowledged, each with their attempts and that promise.
        self._joiners = deque()
        self.is_killed = False
        self._has_begun = {}

    def start(self, tasks):
        self.is_killed = False
        self._has_begun = {"import": asyncio.Event(), "join": asyncio.Event()}
        loops = [self._keep_importing(), self._keep_joining(), *map(self._keep_moving, range(MOVERS))]
        for loop in loops:
            tasks.create_task(self._until_stopped(loop))

    async def wait_for_next(self, kind):
        """Returns when an import or a join begins, but not before one has been timed."""
        while kind not in self.seconds:
            await asyncio.sleep(0.01)
            self._has_begun[kind].clear()
        await self._has_begun[kind].wait()

    async def _until_stopped(self, loop):
        with suppress(Stopped):
            await loop

    def _require(self, answer, kind):
        """Only the kill excuses a request that fails."""
        if answer.is_good:
            return
        if not (self.is_killed and answer.is_cut_off):
            self.errors.append(f"{kind} {answer.status}")
        raise Stopped

    def _promise(self, promise):
        self.promises.append(promise)
        self.unchecked.append(promise)
        return promise

    def _new_game(self):
        return self._promise(PlayedMoves(LinePlayer(Browser(self._site), next(self._lines))))

    async def _keep_moving(self, seat):
        while not self.is_killed:
            if not self._games[seat].player.has_moves_left:
                self._games[seat] = self._new_game()
            game = self._games[seat]
            if game not in self.unchecked:
                self.unchecked.append(game)
            if not game.player.moves_made:
                # Without the table's cookie, a first move that was cut off could not be looked for.
                self._require(await game.player.browser.get("table", game.player.line.table, is_fragment=True), "table")
                self._stop_if_killed()
            game.is_in_doubt = True
            self._require(await game.player.move(), "move")
            game.is_in_doubt = False

    async def _keep_importing(self):
        while not self.is_killed:
            browser, own = await self._new_player(self._deals[0])
            attempts = sorted(own + self._in_file)
            merge = Merge("import", [browser], before=[own], after=[attempts])
            await self._carry_out(merge, browser.import_file(self._file))
            self._joiners.append((browser, attempts, merge))

    async def _keep_joining(self):
        while not self.is_killed:
            if not self._joiners:
                await asyncio.sleep(0.01)
                continue
            owner, own = await self._new_player(self._deals[-1])
            page = await owner.submit("code", "/me/code", {}, expected=(200,))
            self._require(page, "code")
            self._stop_if_killed()
            code = page.find(rb'id="code"[^>]*>([^<]*)<')

            joiner, brought, imported = self._joiners.popleft()
            # The join's promise covers the import's from here on.
            self.promises.remove(imported)
            if imported in self.unchecked:
                self.unchecked.remove(imported)
            united = sorted(own + brought)
            merge = Merge("join", [joiner, owner], before=[brought, own], after=[united, united])
            await self._carry_out(merge, joiner.submit("join", "/join", {"code": code}))

    async def _new_player(self, played):
        """They have begun a deal that is in the file too, so that a merge also has two sides to unite."""
        first_move = played.on_table.steps.split()[0]
        player = LinePlayer(Browser(self._site), Line(*played.key, [first_move]))
        self._require(await player.move(), "move")
        self._stop_if_killed()
        return player.browser, [(*played.key, first_move)]

    def _stop_if_killed(self):
        """A request that is sent after the kill would count as cut off by it."""
        if self.is_killed:
            raise Stopped

    async def _carry_out(self, merge, request):
        self._promise(merge)
        self._has_begun[merge.kind].set()
        began = time.monotonic()
        self._require(await request, merge.kind)
        self.seconds[merge.kind] = time.monotonic() - began
        merge.is_in_doubt = False

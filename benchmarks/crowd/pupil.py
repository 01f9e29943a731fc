"""A player who has "check after every move" on, and asks for hints and new deals as the table's scripts do."""

import asyncio
import time

from .lines import any_game

PACE = 2
SHARE_OF_MOVES_HINTED = 0.1
SHARE_OF_HINTS_FAIR = 0.25
MOVES_IN_A_DEAL = (20, 40)
# While a question is open, the page asks this often whether the server is there at all.
PROBE_EVERY = 1.5


async def sleep_until(moment):
    await asyncio.sleep(moment - time.monotonic())


class Pupil:
    def __init__(self, browser, chance, tasks, verdicts):
        self._browser = browser
        self._chance = chance
        # For the requests that no move waits for.
        self._tasks = tasks
        self._verdicts = verdicts
        self._table = None
        self._shown = None
        self._has_chosen_checks = False
        # The first deal is left at any stage, so that new deals are asked for all through a short run.
        self._moves_left = chance.randint(1, MOVES_IN_A_DEAL[1])

    async def play(self, due, is_over):
        while True:
            await sleep_until(due)
            if is_over():
                return
            if not self._has_chosen_checks:
                await self._choose_checks()
                due = time.monotonic()
            if self._wants_new_deal():
                await self._take_new_deal(due)
                due = time.monotonic() + PACE
                continue
            await self._move(due)
            due += PACE
            if self._chance.random() < SHARE_OF_MOVES_HINTED and not self._wants_new_deal():
                await self._ask_for_hint(due - PACE / 2)
                # The move that follows a hint cannot be due before the hint has come.
                due = max(due, time.monotonic())

    async def _choose_checks(self):
        await self._browser.get("start page", "/")
        saved = await self._browser.submit("settings", "/settings", {"whole_form": "", "always_check": "on"})
        self._has_chosen_checks = saved.is_good

    def _wants_new_deal(self):
        return not self._shown or self._moves_left <= 0 or self._shown.board["status"] != "playing"

    async def _take_new_deal(self, due):
        if self._shown:
            self._moves_left = self._chance.randint(*MOVES_IN_A_DEAL)
        self._shown = None
        dealt = await self._browser.get("new deal", f"/play/{any_game(self._chance)}", expected=(302,), due=due)
        if not dealt.is_good:
            return
        page = await self._browser.get("table", dealt.location)
        if page.is_good:
            self._table = dealt.location.partition("?")[0]
            self._shown = page
            self._tasks.create_task(self._browser.fetch_grade(page))

    async def _move(self, due):
        fields = {"revision": self._shown.board["revision"], "spent": PACE * 1000, "move": self._choose_move()}
        answer = await self._browser.act("move", f"{self._table}/move", fields, due=due)
        if not answer.board:
            return
        self._shown = answer
        self._moves_left -= 1
        has_advice = "verdict" in answer.board or b'id="advice-text"' in answer.content
        if answer.board["status"] == "playing" and not has_advice:
            # The next move does not wait for a check, and may overtake it.
            self._tasks.create_task(self._ask("check", self._table, answer, expected=(200, 409)))

    def _choose_move(self):
        """The hint if there is one, else a card home, else anything but moving on the cards that have just moved."""
        board = self._shown.board
        if board.get("hint"):
            return board["hint"]
        moves = self._shown.legal_moves
        last_target = board.get("step", "").partition("-")[2].partition("x")[0]
        homeward = [move for move in moves if move.endswith("-f")]
        onward = [move for move in moves if not move.startswith(("f", f"{last_target}-"))]
        return self._chance.choice(homeward or onward or moves)

    async def _ask_for_hint(self, due):
        await sleep_until(due)
        action = "fair-hint" if self._chance.random() < SHARE_OF_HINTS_FAIR else "hint"
        answer = await self._ask(action, self._table, self._shown, due=due)
        if answer.board:
            self._shown = answer

    async def _ask(self, action, table, shown, **options):
        fields = {"revision": shown.board["revision"], "spent": 0}
        asking = self._tasks.create_task(self._browser.act(action, f"{table}/{action}", fields, **options))
        while not asking.done():
            await asyncio.wait([asking], timeout=PROBE_EVERY)
            if not asking.done():
                self._tasks.create_task(self._browser.get("probe", "/robots.txt"))
        answer = asking.result()
        if verdict := answer.board.get("verdict"):
            self._verdicts[verdict] += 1
        return answer

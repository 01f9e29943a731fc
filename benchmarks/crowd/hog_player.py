"""One player who asks for the most costly things without a pause, from a process of their own."""

import asyncio
import multiprocessing
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import count, cycle
from typing import NamedTuple

from app.rules import GAMES, Move
from app.rules.replays import encode_replay

from .browser import Browser, Site
from .lines import random_line
from .records import file_of, played_deals, with_new_ids

REPLAY_MOVES = 2000
GAMES_TO_REVIEW = 300
_SAMPLE_DEALS = 200


class Supplies(NamedTuple):
    file: bytes
    deals_in_file: int
    spider_games: list
    links: list[str]


def prepare_supplies(options):
    bytes_in_a_deal = len(file_of(played_deals(options.seed, range(_SAMPLE_DEALS)))) / _SAMPLE_DEALS
    deals = played_deals(options.seed, range(round(options.megabytes * 1e6 / bytes_in_a_deal)))
    spider_games = played_deals(options.seed, range(GAMES_TO_REVIEW), "spider")
    chance = random.Random(f"{options.seed} links")
    with ProcessPoolExecutor() as pool:
        links = list(pool.map(_replay_link, [chance.random() for _ in range(options.links)]))
    return Supplies(file_of(deals), len(deals), spider_games, links)


def _replay_link(seed):
    line = random_line(seed, REPLAY_MOVES, "spider")
    code = encode_replay(GAMES[line.game], line.deal, [Move.parse(move) for move in line.moves])
    return f"/replay/{line.game}/{line.deal}/{code}"


class HogPlayer:
    def __init__(self, address, supplies):
        self._supplies = supplies
        self._site = Site(address)
        self._browser = Browser(self._site)
        self._done = Counter()
        self._processes = multiprocessing.get_context("fork")
        self._has_imported = self._processes.Event()
        self._must_stop = self._processes.Event()
        self._results, self._sender = self._processes.Pipe(duplex=False)

    def store_games(self):
        answer = self._site.run(self._browser.import_file(file_of(self._supplies.spider_games)))
        if not answer.is_good:
            raise RuntimeError(f"the games to review could not be imported: {answer.status}")
        self._site.new_tally()

    def has_imported(self):
        return self._has_imported.is_set()

    @contextmanager
    def running(self):
        process = self._processes.Process(target=self._run)
        process.start()
        # With this end closed, `stop` raises if the process has died, and does not wait for ever.
        self._sender.close()
        try:
            yield
        finally:
            process.kill()
            process.join()

    def stop(self):
        """The tally of its requests, and a count of what it got done."""
        self._must_stop.set()
        return self._results.recv()

    def _run(self):
        self._site.run(self._hog())
        self._sender.send((self._site.tally, self._done))

    async def _hog(self):
        async with asyncio.TaskGroup() as tasks:
            loops = [tasks.create_task(loop) for loop in (self._review(), self._import(), self._open_replays())]
            while not self._must_stop.is_set():
                await asyncio.sleep(0.1)
            for loop in loops:
                loop.cancel()

    async def _review(self):
        for played in cycle(self._supplies.spider_games):
            path = f"/review/spider/{played.key.deal}"
            answer = await self._browser.submit("consent to a review", path, {})
            while answer.is_good:
                answer = await self._browser.get("review page", path)
                if answer.is_good and b"data-working" not in answer.content:
                    self._done["reviews"] += b'id="story"' in answer.content
                    break

    async def _import(self):
        for number in count():
            answer = await self._browser.import_file(with_new_ids(self._supplies.file, number))
            if answer.is_good:
                self._done["imports"] += 1
                self._has_imported.set()

    async def _open_replays(self):
        for link in cycle(self._supplies.links):
            answer = await self._browser.get("replay", link)
            self._done["replays"] += answer.is_good

import asyncio
import threading
import time

import pytest

from app.play.search_pool import Busy
from tests.support.coroutines import run


def test_equal_requests_share_a_search_and_a_full_queue_refuses_at_once(pool):
    release, runs = threading.Event(), []

    def work(_):
        runs.append(release.wait(30))
        return len(runs)

    async def scene():
        asked = [asyncio.create_task(pool.run(key, work)) for key in "aab"]
        await asyncio.sleep(0)
        with pytest.raises(Busy):
            await pool.run("c", work)
        release.set()
        return await asyncio.gather(*asked)

    assert run(scene()) == [1, 1, 2]


def test_background_work_stops_for_a_player(pool):
    started = threading.Event()

    def endless(cancellation):
        pool.next_chore = lambda: None
        started.set()
        while not cancellation.cancelled:
            time.sleep(0.001)

    pool.next_chore = lambda: endless
    pool.wake()
    assert started.wait(30)
    assert run(asyncio.wait_for(pool.run("player", lambda _: "served"), 30)) == "served"

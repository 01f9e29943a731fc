import asyncio
import threading
import time

import pytest

from app.play.search_pool import MOST_INTERRUPTIONS, Busy, Urgency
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
        pool.slow.next_chore = lambda: None
        started.set()
        while not cancellation.cancelled:
            time.sleep(0.001)

    pool.slow.next_chore = lambda: endless
    pool.wake()
    assert started.wait(30)
    assert run(asyncio.wait_for(pool.run("player", lambda _: "served"), 30)) == "served"


def until_cancelled(started, finished, name):
    """Work that runs until it is cancelled, unless `finished` already has something."""

    def work(cancellation):
        started.set()
        while not finished and not cancellation.cancelled:
            time.sleep(0.001)
        if not cancellation.cancelled:
            finished.append(name)
        return not cancellation.cancelled

    return work


@pytest.mark.parametrize("urgency", [Urgency.LONG, Urgency.BACKGROUND])
def test_short_work_goes_first_and_what_gave_way_is_begun_again(pool, urgency):
    started, finished = threading.Event(), []

    async def scene():
        slow = asyncio.create_task(pool.run("slow", until_cancelled(started, finished, "slow"), urgency))
        assert await asyncio.to_thread(started.wait, 30)
        await pool.run("hint", lambda _: finished.append("hint"), Urgency.QUICK)
        return await slow

    assert run(asyncio.wait_for(scene(), 30)) is True
    assert finished == ["hint", "slow"]


def test_a_stream_of_hints_does_not_starve_a_long_search(pool):
    started, finished = threading.Event(), []

    async def scene():
        slow = asyncio.create_task(pool.run("slow", until_cancelled(started, finished, "slow")))
        for number in range(MOST_INTERRUPTIONS):
            assert await asyncio.to_thread(started.wait, 30)
            await pool.run(number, lambda _: started.clear(), Urgency.QUICK)
        assert await asyncio.to_thread(started.wait, 30)
        last_hint = asyncio.create_task(pool.run("last", lambda _: finished.append("hint"), Urgency.QUICK))
        await asyncio.sleep(0.05)
        finished.append("time is up")
        await asyncio.gather(slow, last_hint)

    run(asyncio.wait_for(scene(), 30))
    assert finished == ["time is up", "slow", "hint"]


def test_a_burst_of_short_work_queues(pool):
    async def scene():
        return await asyncio.gather(*(pool.run(key, lambda _, key=key: key, Urgency.QUICK) for key in range(30)))

    assert run(scene()) == list(range(30))

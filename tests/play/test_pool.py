import asyncio
import threading
import time
from contextlib import closing

import pytest

from app.play.deals import IN_STOCK, Dealer
from app.play.grading import Kind, grade
from app.play.pool import Busy, SearchPool
from app.rules import GAMES, deal
from app.solver import solve


@pytest.fixture
def pool():
    with closing(SearchPool(threads=1, queue_length=1)) as pool:
        pool.start()
        yield pool


def run(coroutine):
    """On a thread of its own, since Playwright may have a loop running on this one."""
    results = []
    thread = threading.Thread(target=lambda: results.append(asyncio.run(coroutine)))
    thread.start()
    thread.join()
    return results[0]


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


def test_the_stock_fills_and_then_there_is_nothing_to_do(pool):
    game = GAMES["russian"]
    dealer = Dealer(pool, [game])
    number, kind = run(dealer.new_deal(game, Kind.HARD))
    assert (kind, grade(game, number), solve(deal(game, number)).verdict) == (Kind.HARD, Kind.HARD, "winnable")
    deadline = time.monotonic() + 60
    while pool.next_chore() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert pool.next_chore() is None
    pool.close()
    assert [run(dealer.new_deal(game, Kind.HARD))[1] for _ in range(IN_STOCK)] == [Kind.HARD] * IN_STOCK
    assert [run(dealer.new_deal(game, Kind.HARD))[1] for _ in range(IN_STOCK + 1)] == [
        *[Kind.WINNABLE] * IN_STOCK,
        Kind.ANY,
    ]

import asyncio
import threading
import time
from concurrent.futures import wait
from functools import partial
from types import SimpleNamespace

import pytest

from app.play import fair_shares
from app.play.fair_shares import Asker, RecentSeconds, current_asker
from app.play.search_pool import SHORT_JOBS_PER_LONG, Busy, Urgency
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


class Gate:
    """Work that holds its thread until it is let go or cancelled."""

    def __init__(self):
        self.began, self.may_end, self.runs = threading.Event(), threading.Event(), 0

    def __call__(self, cancellation):
        self.runs += 1
        self.began.set()
        while not cancellation.cancelled and not self.may_end.wait(0.001):
            pass
        return "whole" if self.may_end.is_set() else "cut short"


def submit(lane, asker, work, urgency=Urgency.QUICK, key=None):
    token = current_asker.set(asker)
    try:
        return lane.submit(key or object(), work, urgency)
    finally:
        current_asker.reset(token)


def occupied(lane, asker, urgency=Urgency.QUICK):
    gate = Gate()
    gate.answer = submit(lane, asker, gate, urgency)
    assert gate.began.wait(30)
    return gate


ADA, BEN, VISITORS, AT_HOME = Asker("school", "ada"), Asker("school", "ben"), Asker("school"), Asker("home", "cat")


def order_of(lane, askers, first):
    """Who is served when, if all ask while a job of `first` is running."""
    served = []

    def work(asker, _):
        served.append(asker)
        time.sleep(0.002)

    gate = occupied(lane, first)
    answers = [submit(lane, asker, partial(work, asker)) for asker in askers]
    time.sleep(0.2)
    gate.may_end.set()
    wait(answers, 30)
    return served


def test_time_is_split_between_addresses_and_then_between_their_players(pool):
    assert order_of(pool.quick, [ADA, ADA, BEN, VISITORS, AT_HOME], first=ADA) == [AT_HOME, BEN, VISITORS, ADA, ADA]


def test_time_that_was_used_is_forgiven(monkeypatch):
    seconds = RecentSeconds()
    seconds.add(ADA, 8)
    monkeypatch.setattr(fair_shares, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 20))
    seconds.fade()
    assert seconds.of(ADA) == pytest.approx((2, 2), rel=0.2)


@pytest.mark.parametrize("other", [BEN, VISITORS, AT_HOME])
def test_a_full_queue_drops_a_job_of_whoever_has_the_most_in_it(pool, other):
    gate = occupied(pool.quick, ADA)
    hogs = [submit(pool.quick, ADA, lambda _: "hog") for _ in range(SHORT_JOBS_PER_LONG)]
    with pytest.raises(Busy):
        submit(pool.quick, ADA, lambda _: "hog")
    others = submit(pool.quick, other, lambda _: "other")
    gate.may_end.set()
    assert others.result(30) == "other"
    assert [type(hog.exception(30)) for hog in hogs[-2:]] == [type(None), Busy]


@pytest.mark.parametrize("urgency", [Urgency.LONG, Urgency.BACKGROUND])
def test_a_quick_search_neither_waits_for_a_slow_one_nor_stops_it(pool, urgency):
    gate = occupied(pool.slow, ADA, urgency)
    assert run(asyncio.wait_for(pool.run("hint", lambda _: "served", Urgency.QUICK), 30)) == "served"
    gate.may_end.set()
    assert (gate.answer.result(30), gate.runs) == ("whole", 1)


def test_background_work_gives_way_to_a_player_who_waits_and_is_begun_again(pool):
    gate = occupied(pool.slow, ADA, Urgency.BACKGROUND)
    submit(pool.slow, BEN, lambda _: gate.may_end.set(), Urgency.LONG).result(30)
    assert (gate.answer.result(30), gate.runs) == ("whole", 2)


def test_one_who_has_had_more_time_cannot_interrupt_the_review_of_another(pool):
    submit(pool.slow, ADA, lambda _: time.sleep(0.05), Urgency.LONG).result(30)
    gate = occupied(pool.slow, BEN, Urgency.BACKGROUND)
    greedy = submit(pool.slow, ADA, lambda _: "served", Urgency.LONG)
    assert not wait([greedy], 0.1).done
    gate.may_end.set()
    assert (greedy.result(30), gate.runs) == ("served", 1)


def test_no_player_gets_both_threads_for_long_work(pool):
    gate = occupied(pool.work.lane, ADA, Urgency.LONG)
    second = submit(pool.work.lane, ADA, lambda _: "second", Urgency.LONG)
    assert submit(pool.work.lane, BEN, lambda _: "served", Urgency.LONG).result(30) == "served"
    assert not second.done()
    gate.may_end.set()
    assert second.result(30) == "second"


def test_a_burst_of_short_work_queues(pool):
    async def scene():
        return await asyncio.gather(*(pool.run(key, lambda _, key=key: key, Urgency.QUICK) for key in range(30)))

    assert run(scene()) == list(range(30))

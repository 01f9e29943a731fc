import asyncio
from types import SimpleNamespace

from app.play.loop_load import LoopLoad
from tests.support.coroutines import run


def test_work_waits_while_the_event_loop_is_busy_and_goes_on_once_it_is_not(monkeypatch):
    clocks = {"wall": 0.0, "cpu": 0.0}
    readings = SimpleNamespace(monotonic=lambda: clocks["wall"], thread_time=lambda: clocks["cpu"])
    monkeypatch.setattr("app.play.loop_load.time", readings)

    async def scenario():
        load = LoopLoad()
        await load.wait_for_room()

        clocks.update(wall=1.0, cpu=0.9)
        waiting = asyncio.create_task(load.wait_for_room())
        await asyncio.sleep(0.01)
        assert not waiting.done()

        clocks.update(wall=2.0, cpu=1.0)
        await asyncio.wait_for(waiting, 30)
        return waiting.done()

    assert run(scenario())

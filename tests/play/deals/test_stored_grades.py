import asyncio
import threading
from contextlib import closing

from app.play.deals.stored_grades import Deal, StoredGrades
from app.rules import GAMES
from app.store import Database
from app.store.scores import ScoreStore
from tests.support.coroutines import run

SAVED, TOO_LATE = Deal(GAMES["yukon"], 1), Deal(GAMES["yukon"], 2)


class SlowStore(ScoreStore):
    def __init__(self, database):
        super().__init__(database)
        self.has_begun, self.may_end = threading.Event(), threading.Event()

    def save(self, key, score):
        self.has_begun.set()
        self.may_end.wait()
        super().save(key, score)


def test_closing_waits_for_a_save_and_lets_no_other_begin(pool, tmp_path):
    async def close_during_a_save(store):
        grades = StoredGrades(store, pool)
        grades.start_grading([SAVED])
        await asyncio.to_thread(store.has_begun.wait)
        threading.Timer(0.05, store.may_end.set).start()
        grades.close()
        assert store.may_end.is_set()
        await grades.remember(TOO_LATE, 0.5)
        return await grades.known([SAVED, TOO_LATE])

    with closing(Database(f"sqlite:///{tmp_path}/kabal.db")) as database:
        assert list(run(close_during_a_save(SlowStore(database)))) == [SAVED]

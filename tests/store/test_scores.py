from contextlib import closing

import pytest

from app.store import Database
from app.store.scores import ScoreKey, ScoreStore

pytestmark = pytest.mark.both_databases


@pytest.fixture
def store(database_url):
    with closing(Database(database_url)) as database:
        yield ScoreStore(database)


def test_a_score_is_kept_exactly_and_only_for_its_own_game_deal_and_grader(store):
    key = ScoreKey("yukon", "12345678901234567890", grader=1)
    store.save(key, 1 / 3)
    others = [key._replace(game="alaska"), key._replace(deal="1"), key._replace(grader=2)]
    assert store.scores([key, *others]) == {key: 1 / 3}
    assert store.scores([]) == {}


def test_walking_through_deal_numbers_fills_no_more_than_the_slots(store, monkeypatch):
    monkeypatch.setattr("app.store.slots.SLOTS", 4)
    scores = {ScoreKey("yukon", str(number), grader=1): number / 100 for number in range(30)}
    for key, score in scores.items():
        store.save(key, score)
    kept = store.scores(scores)
    assert len(kept) == 4
    assert kept.items() <= scores.items()
    assert list(scores)[-1] in kept

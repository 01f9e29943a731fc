from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from app.store import Database, GameStore, StoreError
from app.store.schema import metadata
from tests.release.describing import example_record

pytestmark = pytest.mark.both_databases

RECORD = example_record()._replace(deal=str(10**20 - 1))


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


def test_migrations_give_the_schema_that_the_code_expects(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_game_comes_back_as_saved_and_only_to_its_player(database):
    store = GameStore(database)
    assert store.save("mine", RECORD, None, 0)
    assert store.load("mine", RECORD.game, RECORD.deal)[1] == RECORD
    assert store.load("theirs", RECORD.game, RECORD.deal)[1] is None


def test_of_many_saves_over_one_revision_one_wins(database):
    store = GameStore(database)
    with ThreadPoolExecutor(8) as pool:
        for revision in (1, 2, 3):
            over = store.load("mine", RECORD.game, RECORD.deal)[1]
            rivals = [RECORD._replace(revision=revision, clock=rival) for rival in range(8)]
            saved = list(pool.map(lambda record, over=over: store.save("mine", record, over, 0), rivals))
            assert saved.count(True) == 1
            assert store.load("mine", RECORD.game, RECORD.deal)[1] == rivals[saved.index(True)]


def test_a_database_from_a_newer_release_is_refused_untouched(database, database_url):
    GameStore(database).save("mine", RECORD, None, 0)
    with database.connect() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
        with pytest.raises(StoreError, match="newer release"):
            Database(database_url)
        assert connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == "9999"
    assert GameStore(database).load("mine", RECORD.game, RECORD.deal)[1] == RECORD


def test_a_program_that_saves_over_a_win_does_not_lose_it(database):
    store = GameStore(database)
    won = RECORD._replace(status="won", result="W", clock=9000, best_clock=9000, best_moves=1)
    played_over = won._replace(revision=2, status="playing", steps="t5-t1x5", clock=10, played_at=3000)
    for record, over in [(won, None), (played_over, won), (played_over._replace(revision=3), played_over)]:
        assert store.save("mine", record, over, 0)
        assert store.load("mine", RECORD.game, RECORD.deal)[1] == record
    with database.connect() as connection:
        rows = connection.exec_driver_sql("SELECT result, steps FROM attempts ORDER BY played_at").all()
    assert rows == [("W", "t4-f"), ("O", "t5-t1x5")]

"""Database 0001 becomes attempts. `tests/release/test_formats.py` opens its fixtures through the server."""

import random
import re
import subprocess
import sys
from contextlib import closing

import pytest

from app.play.player.statistics import statistics
from app.store import Database, GameStore, RecordStore
from app.store.backends import backend_for
from app.store.daily_record import DailyRecordStore
from app.store.urls import checked_url
from tests.release.describing import example_record
from tests.support.databases import write_old_database

pytestmark = pytest.mark.both_databases

# It dies without any cleaning up, once some games have been converted and their old rows deleted.
KILLED_MIGRATION = """
import itertools, os, signal, sys
from app.store import Database, game_records

convert = game_records.deal_from_record
converted = itertools.count()

def convert_or_die(record, left=False):
    if next(converted) == 2050:
        os.kill(os.getpid(), signal.SIGKILL)
    return convert(record, left)

game_records.deal_from_record = convert_or_die
Database(sys.argv[1])
"""


def old_records(count, chance):
    """Any mix of results, begun in another order than that of their deals."""
    for number in range(1, count + 1):
        result = chance.choice(["W", "W", "W", "w", "F", "f", "O", "L", "N", ""])
        yield example_record()._replace(
            game=chance.choice(["yukon", "alaska"]),
            deal=str(number),
            result=result,
            status="stuck" if result == "L" else "playing",
            helped=int(result.islower()),
            started_at=chance.randrange(1, 10**6),
            best_clock=chance.randrange(10**6) if result == "W" else None,
            best_moves=chance.randrange(50, 200) if result == "W" else None,
        )


def released_figures(records):
    """Played, won, unaided, streak, best streak and bests, as release 0.1.0 worked them out."""
    results = "".join(record.result for record in sorted(records, key=lambda record: record.started_at))
    streaks = re.split("[^WwFf]", results.removesuffix("O").replace("N", ""))
    wins = [record for record in records if record.best_moves]
    return (
        len(results),
        len(re.findall("[WwFf]", results)),
        len(re.findall("[WF]", results)),
        len(streaks[-1]),
        max(map(len, streaks)),
        min((record.best_clock for record in wins), default=None),
        min((record.best_moves for record in wins), default=None),
    )


def test_every_game_count_streak_and_best_is_unchanged(database_url):
    chance = random.Random(1)
    old = {f"browser{index}": list(old_records(chance.randint(1, 16), chance)) for index in range(60)}
    write_old_database(database_url, old.items())
    with closing(Database(database_url)) as database:
        for browser, records in old.items():
            assert set(RecordStore(database).everything(browser)) == set(records)
            for tally in RecordStore(database).tallies(browser):
                of_game = [record for record in records if record.game == tally.game]
                assert statistics(tally)[:7] == released_figures(of_game)


def test_a_migration_that_is_killed_half_way_leaves_the_old_database_usable(database_url):
    records = list(old_records(2100, random.Random(2)))
    write_old_database(database_url, [("browser", records)])
    assert subprocess.run([sys.executable, "-c", KILLED_MIGRATION, database_url]).returncode == -9

    engine = backend_for(checked_url(database_url)).engine
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == "0001"
        assert connection.exec_driver_sql("UPDATE games SET clock = clock").rowcount == len(records)
    engine.dispose()
    with closing(Database(database_url)) as database:
        assert GameStore(database).load("browser", records[-1].game, "2100")[1] == records[-1]
        assert len(RecordStore(database).everything("browser")) == len(records)


def test_a_daily_deal_that_was_won_before_gets_the_date_of_its_win_in_utc(database_url):
    late_on_new_years_day = 1_767_311_000_000
    won = example_record()._replace(result="W", status="won", started_at=1, played_at=late_on_new_years_day)
    records = [
        won._replace(deal="1", daily="2026-01-01"),
        won._replace(deal="2", daily="2026-01-02", played_at=late_on_new_years_day + 2 * 86_400_000),
        won._replace(deal="3", daily="2026-01-03", result="O", status="playing"),
    ]
    write_old_database(database_url, [("browser", [*records, won._replace(deal="4", daily=None)])])
    with closing(Database(database_url)) as database:
        assert DailyRecordStore(database).days_with_a_win("browser") == {"2026-01-01", "2026-01-03"}

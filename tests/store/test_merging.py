"""A merge goes in steps, and is still all or nothing."""

from contextlib import closing

import pytest
from sqlalchemy import func, select

from app.play.player.logbook import Logbook
from app.play.player.merge_rules import MERGE_RULES
from app.play.session.storage import SessionKey, SessionStorage
from app.rules import GAMES
from app.store import Database, GameStore, MergeRules, MergeStore, PlayerStore, RecordStore, merging
from app.store.schema import attempts, players
from app.store.sessions import SessionStore
from app.store.upkeep import prune
from tests.release.describing import example_record
from tests.support.databases import in_steps_of
from tests.support.player import Player
from tests.support.servers import ONLY_YUKON, serving

pytestmark = pytest.mark.both_databases

NOW = 10**12
RECORDS = [example_record()._replace(deal=str(number), started_at=number) for number in range(1, 11)]


class Killed(BaseException):
    """Like the end of the process, it lets nothing clean up."""


@pytest.fixture
def database(database_url, monkeypatch):
    in_steps_of(monkeypatch, 3)
    with closing(Database(database_url)) as opened:
        yield opened


@pytest.fixture
def merges(database):
    return MergeStore(database, MERGE_RULES)


def count_rows(database, table):
    with database.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def after_each_step(monkeypatch, react):
    """The pause between two steps is the moment at which no transaction is open."""
    monkeypatch.setattr("app.store.pacing.sleep", lambda _: react())


def kill_after(monkeypatch, steps):
    countdown = iter(range(steps - 1))

    def count_or_die():
        if next(countdown, None) is None:
            raise Killed

    after_each_step(monkeypatch, count_or_die)


def played(database, merges):
    return Logbook(database, merges, GAMES).statistics("mine")[GAMES["yukon"]].played


def test_others_can_write_between_the_steps(database, merges, monkeypatch):
    moves = []

    def play_elsewhere():
        moves.append(GameStore(database).save("other", RECORDS[len(moves)], None, NOW))

    after_each_step(monkeypatch, play_elsewhere)
    assert merges.merge("mine", RECORDS, "{}", NOW) == len(RECORDS)
    assert moves == [True] * 8


@pytest.mark.parametrize("steps", range(1, 9))
def test_an_import_that_is_killed_at_any_step_is_all_or_nothing(database, merges, monkeypatch, steps):
    with monkeypatch.context() as patch:
        kill_after(patch, steps)
        with pytest.raises(Killed):
            merges.merge("mine", RECORDS, '{"theme":"dark"}', NOW)
    # The first four steps only copy the file in.
    expected = (0, "{}") if steps <= 4 else (len(RECORDS), '{"theme":"dark"}')
    assert (played(database, merges), PlayerStore(database).preferences("mine")) == expected

    merges.merge("mine", RECORDS, "{}", NOW + 2 * merging.ABANDONED_AFTER)
    assert (count_rows(database, players), count_rows(database, attempts)) == (1, len(RECORDS))


def half_joined(merges, monkeypatch):
    merges.merge("phone", RECORDS, "{}", NOW)
    merges.offer_code("mine", "code", NOW, NOW)
    with monkeypatch.context() as patch:
        kill_after(patch, 1)
        with pytest.raises(Killed):
            merges.join("phone", "code", NOW)


def test_a_join_that_is_killed_is_finished_by_the_next_table(database, merges, monkeypatch):
    half_joined(merges, monkeypatch)
    sessions = SessionStorage(SessionStore(database), merges)
    assert sessions.load(SessionKey("mine", GAMES["yukon"], 9)).session.history.steps == ("t4-f",)
    assert count_rows(database, players) == 1


def test_a_join_that_is_killed_is_finished_when_a_server_starts(database, database_url, merges, monkeypatch):
    half_joined(merges, monkeypatch)
    with serving(database_url, ONLY_YUKON) as address, Player(address) as stranger:
        assert stranger.get("/healthz").status_code == 200
    assert len(RecordStore(database).everything("mine")) == len(RECORDS)


def test_an_unfinished_join_follows_its_player_into_another_and_is_not_pruned(database, merges, monkeypatch):
    half_joined(merges, monkeypatch)
    PlayerStore(database).save_preferences("mine", "{}", NOW + 5)
    assert prune(database, NOW + 1, really=True) == 0
    merges.offer_code("third", "other code", NOW, NOW)
    assert merges.join("mine", "other code", NOW)
    assert len(RecordStore(database).everything("third")) == len(RECORDS)


def test_deleting_takes_an_unfinished_merge_along(database, merges, monkeypatch):
    half_joined(merges, monkeypatch)
    PlayerStore(database).delete("mine")
    assert (count_rows(database, players), count_rows(database, attempts)) == (0, 0)


def test_deleting_during_an_import_cancels_it(database, merges, monkeypatch):
    after_each_step(monkeypatch, lambda: PlayerStore(database).delete("mine"))
    with pytest.raises(merging.MergeCancelled):
        merges.merge("mine", RECORDS, "{}", NOW)
    assert count_rows(database, players) == 0


@pytest.mark.parametrize(("side", "steps"), [(0, "t4-f"), (1, "t5-t1x5")])
def test_the_rules_choose_which_attempt_is_the_latest(database, side, steps):
    merges = MergeStore(database, MergeRules(games=lambda *both: both[side], preferences=lambda own, _: own))
    merges.merge("mine", [example_record()], "{}", NOW)
    merges.merge("mine", [example_record()._replace(steps="t5-t1x5")], "{}", NOW)
    assert (GameStore(database).load("mine", "yukon", "2")[1].steps, count_rows(database, attempts)) == (steps, 2)


@pytest.mark.parametrize("steps", [1, 2])
def test_a_deletion_that_is_killed_shows_nothing_and_is_finished_at_the_next_start(
    database, merges, monkeypatch, steps
):
    merges.merge("mine", RECORDS, "{}", NOW)
    with monkeypatch.context() as patch:
        kill_after(patch, steps)
        with pytest.raises(Killed):
            PlayerStore(database).delete("mine")
    assert (played(database, merges), count_rows(database, attempts) > 0) == (0, True)
    merges.tidy_up(NOW)
    assert (count_rows(database, players), count_rows(database, attempts)) == (0, 0)


def test_an_import_counts_the_deals_that_another_request_hands_over(database, merges, monkeypatch):
    after_each_step(monkeypatch, lambda: merges.finish("mine"))
    assert merges.merge("mine", RECORDS, "{}", NOW) == len(RECORDS)

import os
from contextlib import ExitStack, closing
from functools import cache

import pytest
from hypothesis import settings

from tests.support.clock import SetClock
from tests.support.player import Player
from tests.support.postgres import Postgres
from tests.support.servers import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI must run every test: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    cores = yield
    # The spare worker uses the time that the others spend waiting for frames, locks and timeouts.
    return cores + 1


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_databases") and "database_kind" in metafunc.fixturenames:
        metafunc.parametrize("database_kind", ["sqlite", "postgresql"])


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    def make(kind):
        if kind == "sqlite":
            return f"sqlite:///{tmp_path_factory.mktemp('database')}/kabal.db"
        return request.getfixturevalue("postgres").new_database()

    return make


@pytest.fixture
def database_url(new_database, database_kind):
    return new_database(database_kind)


@pytest.fixture(scope="session")
def shared_server(new_database):
    with ExitStack() as running:
        yield cache(lambda kind: running.enter_context(serving(new_database(kind), rate_limit=0)))


@pytest.fixture
def server(shared_server, database_kind):
    return shared_server(database_kind)


@pytest.fixture
def new_player(server):
    with ExitStack() as players:
        yield lambda address=server, **options: players.enter_context(Player(address, **options))


@pytest.fixture
def clock(monkeypatch):
    """The servers' clock. It begins at noon on a Wednesday, so that no test meets a midnight by chance."""
    clock = SetClock()
    clock.set("2026-06-10T12:00Z")
    monkeypatch.setattr("app.play.wall_clock.time", clock)
    return clock


@pytest.fixture
def player(new_player):
    return new_player()

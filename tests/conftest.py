import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

from tests.support.player import Player
from tests.support.servers import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI must run every test: {report.longrepr[-1]}"
    return report


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/kabal.db"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('server')}/kabal.db") as address:
        yield address


@pytest.fixture
def new_player(server):
    with ExitStack() as players:
        yield lambda address=server, **options: players.enter_context(Player(address, **options))


@pytest.fixture
def player(new_player):
    return new_player()

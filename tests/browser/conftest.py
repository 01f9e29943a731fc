import pytest
from playwright.sync_api import Error, sync_playwright

from tests.support.chromium import QUIET, installed_chromium
from tests.support.link import link_to
from tests.support.table import DESKTOP, Table


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        try:
            # The made-up names are this machine, as browsers see plain HTTP in a home network.
            flags = [*QUIET, "--host-resolver-rules=MAP kabal.test 127.0.0.1, MAP dashboard.test 127.0.0.1"]
            browser = playwright.chromium.launch(executable_path=installed_chromium(), args=flags)
        except Error as error:
            pytest.skip(f"no Chromium; scripts/test installs one ({error.message.splitlines()[0]})")
        yield browser
        browser.close()


@pytest.fixture
def new_table(chromium, server):
    """Makes a table in a browser profile of its own. A script error or a CSP violation fails the test."""
    profiles, errors = [], []

    def make(size=DESKTOP, address=server, **options):
        profile = chromium.new_context(viewport={"width": size[0], "height": size[1]}, base_url=address, **options)
        profile.set_default_timeout(15_000)
        profile.on("weberror", lambda error: errors.append(error.error))
        profile.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
        profiles.append(profile)
        return Table(profile.new_page(), touch=options.get("has_touch", False))

    yield make
    for profile in profiles:
        profile.close()
    assert errors == []


@pytest.fixture
def table(new_table):
    return new_table()


@pytest.fixture
def link(server):
    with link_to(server) as link:
        yield link


@pytest.fixture
def linked_table(new_table, link):
    """A table that reaches the server through `link`."""
    return new_table(address=link.address, reduced_motion="reduce")

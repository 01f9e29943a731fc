"""Starting the server that is measured."""

import tempfile
from contextlib import contextmanager

from tests.support.servers import kabal_process

from ..checkouts import python_of
from ..server import wait_until_idle


@contextmanager
def new_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite:///{folder}/k.db"


def starting_server(checkout, database_url, variables=(), **settings):
    """Loopback is spared the limits, so the clients pose as a proxy and name another address."""
    command = ("env", *variables, python_of(checkout), "-m", "app")
    return kabal_process(database_url, command=command, cwd=checkout, trusted_proxies="127.0.0.1", **settings)


@contextmanager
def idle_server(checkout, database_url, variables=()):
    with starting_server(checkout, database_url, variables) as process:
        try:
            wait_until_idle(process)
            yield process
        finally:
            # The database is thrown away, so work that is still under way need not be waited for.
            process.kill()

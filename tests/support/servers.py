"""Real servers for tests: in this process, or as the `kabal` command."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import uvicorn

from app.config import Settings
from app.rules import GAMES
from app.web.application import create_app

ONLY_YUKON = {"yukon": GAMES["yukon"]}


@contextmanager
def serving(database_url, games=GAMES, **settings):
    """Yields the address of a server that runs on a thread."""
    app = create_app(Settings(database_url=database_url, **settings), games)
    server = uvicorn.Server(
        uvicorn.Config(
            app, log_level="warning", ws="none", proxy_headers=False, server_header=False, timeout_graceful_shutdown=1
        )
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


KABAL = (sys.executable, "-m", "app")


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("KABAL_")}
    return inherited | {f"KABAL_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def kabal_process(database_url, *arguments, command=KABAL, cwd=None, **settings):
    """Yields a `kabal` process, with the address that it printed as `.address`."""
    variables = environment(**{"database_url": database_url, "port": 0, **settings})
    with subprocess.Popen([*command, *arguments], env=variables, cwd=cwd, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.address = process.stdout.readline().split()[-1].rstrip("/")
            yield process
        finally:
            process.terminate()


def run_kabal(*arguments, typed=None, **settings):
    return subprocess.run(
        [*KABAL, *arguments], env=environment(**settings), input=typed, capture_output=True, text=True, timeout=120
    )

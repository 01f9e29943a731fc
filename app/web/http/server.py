"""Starting uvicorn."""

import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from ...config import Settings
from ...failure import Failure
from ...store import Database
from .memory import tune_memory


def run_server(settings: Settings, workers: int) -> None:
    # The port and the database are tried first, so that a fault stops the start with one line.
    with _listen(settings.host, settings.port) as listener:
        with closing(Database(settings.database_url)) as database:
            database.require_writable()
        config = uvicorn.Config(
            "app.web.http.server:create_served_app",
            factory=True,
            workers=workers,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="none",
            timeout_graceful_shutdown=1,
        )
        print(f"Kabal is at {_address(settings, listener.getsockname()[1])}", flush=True)
        if workers > 1:
            with _shared_metrics() if settings.metrics else nullcontext():
                Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])


def create_served_app() -> FastAPI:
    """The application, in a process that is its own."""
    from ..application import create_app

    app = create_app()
    tune_memory()
    return app


@contextmanager
def _shared_metrics() -> Iterator[None]:
    """Workers inherit the name of a folder, in which Prometheus's client adds their figures up."""
    try:
        folder = tempfile.TemporaryDirectory(prefix="kabal-metrics-")
    except OSError as error:
        raise Failure("KABAL_METRICS with several workers needs a folder to write in; name one in TMPDIR") from error
    with folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder.name
        yield


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None) or 0
        cause = os.strerror(code) if code > 0 else "no such address"
        raise Failure(f"cannot listen on {host}:{port}: {cause}") from error
    # Connections inherit this. Without it a reply's body can wait 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(settings: Settings, port: int) -> str:
    # A browser keeps cookies by host name, so any other name than the default's would show the host an empty record.
    host = {"0.0.0.0": "127.0.0.1", "::": "localhost"}.get(settings.host, settings.host)
    if ":" in host:
        host = f"[{host}]"
    return f"http://{host}:{port}{settings.root_path}/"

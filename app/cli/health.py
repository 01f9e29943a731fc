"""Asking the server on this machine how it is."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from ..config import Settings
from ..failure import Failure


def check_health(settings: Settings) -> None:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    try:
        with closing(HTTPConnection(host, settings.port, timeout=8)) as connection:
            connection.request("GET", f"{settings.root_path}/healthz")
            status = connection.getresponse().status
    except (OSError, HTTPException) as error:
        raise Failure(f"no answer on port {settings.port}: {error}") from error
    if status != 200:
        raise Failure(f"the server answers {status}")

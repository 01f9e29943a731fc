"""PgBouncer in transaction mode, in front of one database."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.support.servers import free_port

CONFIGURATION = """
[databases]
{url.database} = host={url.host} port={url.port} user={url.username}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
default_pool_size = 3
"""


@contextmanager
def pgbouncer(database_url, mode="transaction"):
    """Yields the URL of the same database through it."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed")
    url, port = make_url(database_url), free_port()
    with tempfile.TemporaryDirectory() as folder:
        # It will not run as root.
        Path(folder).chmod(0o755)
        user = "nobody" if os.geteuid() == 0 else None
        (file := Path(folder) / "pgbouncer.ini").write_text(CONFIGURATION.format(url=url, port=port, mode=mode))
        with subprocess.Popen([program, "--quiet", file], user=user) as process:
            try:
                while process.poll() is None and not _is_listening(port):
                    time.sleep(0.02)
                yield str(url.set(port=port))
            finally:
                process.terminate()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

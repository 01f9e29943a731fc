"""A PostgreSQL server of the tests' own, which they may also stop."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.support.servers import free_port


class Postgres:
    def __init__(self, fsync=False):
        self.fsync = fsync
        found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), *filter(None, [shutil.which("initdb")])]
        if not found:
            pytest.skip("PostgreSQL is not installed")
        self.programs, self.folder, self.port = Path(found[0]).parent, tempfile.mkdtemp(), free_port()
        # PostgreSQL will not run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "--auth=trust", "--username=kabal", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()

    def run(self, program, *arguments):
        command = [self.programs / program, "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = (
            f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1 -c fsync={'on' if self.fsync else 'off'}"
        )
        self.run("pg_ctl", "start", "--log", f"{self.folder}/log", "--options", options)

    def stop(self):
        self.run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        name, server = f"test_{secrets.token_hex(6)}", f"postgresql://kabal@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

"""What running processes have used, as Linux tells it."""

import os
import re
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

from ..server import cpu_seconds


def peak_megabytes(process):
    """It is NaN for a process that has died."""
    found = process.poll() is None and re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else float("nan")


def postgres_cpu_seconds(postgres):
    """Of the whole cluster: its first process, and that one's children, alive or ended."""
    first = int(Path(postgres.folder, "data/postmaster.pid").read_text().split()[0])
    seconds = cpu_seconds(SimpleNamespace(pid=first))
    for folder in Path("/proc").glob("[0-9]*"):
        # A process may end while it is being looked at.
        with suppress(FileNotFoundError, ProcessLookupError):
            if _status_fields(folder)[1] == str(first):
                seconds += cpu_seconds(SimpleNamespace(pid=int(folder.name)))
    user_ticks, system_ticks = _status_fields(Path(f"/proc/{first}"))[13:15]
    return seconds + (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")


def _status_fields(folder):
    """The fields after the name. The second is the parent, and the 14th and 15th are the CPU of ended children."""
    return (folder / "stat").read_text().rpartition(")")[2].split()

"""What a command costs as a whole process (Linux), and keeping the cores busy."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple


class Run(NamedTuple):
    output: str
    cpu_seconds: float
    megabytes: float


def run(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        output = process.stdout.read()
        # Unlike `wait`, this tells what the process used.
        _, process.returncode, usage = os.wait4(process.pid, 0)
    return Run(output, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def thread_for_each_core():
    return ThreadPoolExecutor(min(os.cpu_count(), 4))

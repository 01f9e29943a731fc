"""Ctrl-C stops a search at once, and what has been found is printed."""

import json
import signal
import subprocess
import sys
import time
from functools import reduce

from app.rules import GAMES, deal, play


def interrupted(arguments, after_lines):
    """The exit code and all the output of a command that would run for minutes."""
    command = [sys.executable, "-u", "-m", "app", *arguments.split()]

    def allow_interrupt():
        # A shell makes the jobs that it runs in the background ignore this signal.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=allow_interrupt) as process:
        try:
            lines = [process.stdout.readline() for _ in range(after_lines)]
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            process.wait(timeout=20)
        finally:
            process.kill()
        return process.returncode, [*lines, *process.stdout]


def test_solve_prints_the_shortest_line_so_far_and_starts_no_other_deal():
    code, lines = interrupted("solve freecell 11982 1..50 --short --seconds inf --json", after_lines=1)
    lost, won = map(json.loads, lines)
    assert (code, lost["verdict"]) == (130, "unwinnable")
    assert reduce(play, won["moves"], deal(GAMES["freecell"], 1)).won


def test_simulate_sums_up_the_deals_that_it_finished():
    code, (*deals, summary) = interrupted("simulate yukon 1..100000 --seconds 0.05", after_lines=2)
    assert code == 130
    assert summary.startswith(f"{len(deals)} deals: {sum('was won' in line for line in deals)} won")

"""Running the solver of any checkout, such as the latest release, in a process of its own."""

import argparse
import json
import os
import subprocess
from pathlib import Path

THIS_CHECKOUT = Path(__file__).resolve().parent.parent


def python_of(checkout):
    return checkout / ".venv/bin/python"


def other_checkout(text):
    """Reads a command-line argument."""
    folder = Path(text).resolve()
    if not python_of(folder).exists():
        raise argparse.ArgumentTypeError(f"{folder} has no .venv; run uv sync there first")
    return folder


def games_of(checkout):
    listing = [python_of(checkout), "-c", "from app.rules import GAMES; print(*GAMES)"]
    return subprocess.check_output(listing, cwd=checkout, text=True).split()


class Solver(subprocess.Popen):
    def __init__(self, checkout):
        super().__init__(
            [python_of(checkout), Path(__file__).with_name("solve_deals.py")],
            env=os.environ | {"PYTHONPATH": str(checkout)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def solve(self, game, number, **budget):
        """The verdict, the moves and the CPU seconds."""
        return self._call("solve_deal", game.id, number, budget)

    def time_deals(self, game, numbers):
        return self._call("time_deals", game.id, list(numbers))

    def simple_player_wins(self, game, number):
        return self._call("simple_player_wins", game.id, number)

    def _call(self, *request):
        print(json.dumps(request), file=self.stdin, flush=True)
        return json.loads(self.stdout.readline())


def count_contradictions(pairs):
    """Of pairs of answers to the same deals, in how many one says winnable and the other unwinnable."""
    return sum({one["verdict"], other["verdict"]} == {"winnable", "unwinnable"} for one, other in pairs)

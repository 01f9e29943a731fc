"""Results from other programs, in the folder that KABAL_ANSWERS names. They are not part of the project."""

import json
import os
from pathlib import Path

import pytest


def answer_lines(name):
    if not os.environ.get("KABAL_ANSWERS"):
        pytest.skip("KABAL_ANSWERS does not name a folder of answer keys")
    return (Path(os.environ["KABAL_ANSWERS"]) / name).read_text().splitlines()


def answers(name, game):
    """The cases for a game. Those of games that Kabal did not have at first may be in the subfolder `more`."""
    lines = answer_lines(name)
    if (Path(os.environ["KABAL_ANSWERS"]) / "more" / name).exists():
        lines += answer_lines(f"more/{name}")
    cases = [case for case in map(json.loads, lines) if case["game"] == game]
    assert cases
    return cases

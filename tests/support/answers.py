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
    cases = [case for case in map(json.loads, answer_lines(name)) if case["game"] == game]
    assert cases
    return cases

"""Keeping the everyday tests short, while CI runs every case."""

import pytest

from app.rules import GAMES


def sampled(cases, *sample):
    """Cases for `parametrize`, of which all but the sample are marked as exhaustive."""
    assert all(case in cases for case in sample)
    return [pytest.param(case, marks=() if case in sample else pytest.mark.exhaustive) for case in cases]


SAMPLED_GAMES = sampled(GAMES, "yukon", "freecell", "klondike", "spider-1")

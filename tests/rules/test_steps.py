import random

import pytest

from app.rules.steps import LONG_TEXT, count_moves, read_steps, steps_text, with_step


def assert_are(steps, expected):
    assert steps == tuple(expected)
    assert steps_text(steps) == " ".join(expected)
    last = len(expected)
    for cursor in {0, 1, last // 2, last // 2 + 1, last - 1, last}:
        assert steps_text(steps, cursor) == " ".join(expected[:cursor])
        assert count_moves(steps, cursor) == sum(len(step.split("+")) for step in expected[:cursor])


@pytest.mark.parametrize("length", [3, LONG_TEXT])
def test_short_and_long_steps_give_their_text_and_their_moves_up_to_any_cursor(length):
    expected = random.Random(1).choices(["deal", "t1-t10x12", "t2-f+t3-f+w-f"], k=length)
    steps = read_steps(" ".join(expected))
    assert_are(steps, expected)
    for cursor in (0, length - 1, length):
        assert_are(with_step(steps, cursor, "t4-f+t5-f"), [*expected[:cursor], "t4-f+t5-f"])

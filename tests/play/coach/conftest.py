import pytest

from app.play.coach.analyst import Analyst


@pytest.fixture
def analyst(pool):
    return Analyst(pool, seconds=1, megabytes=160)

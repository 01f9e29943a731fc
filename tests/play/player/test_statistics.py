import pytest

from app.play.player.statistics import statistics
from app.store import Tally


@pytest.mark.parametrize(
    ("results", "played", "won", "unaided", "streak", "best"),
    [
        ("", 0, 0, 0, 0, 0),
        ("WwLW", 4, 3, 2, 1, 2),
        ("WWO", 3, 2, 2, 2, 2),
        ("WOWO", 4, 2, 2, 2, 2),
        ("WWLO", 4, 2, 2, 0, 2),
        ("WWL", 3, 2, 2, 0, 2),
        ("WNFNW", 5, 3, 3, 3, 3),
    ],
)
def test_counts_and_streaks(results, played, won, unaided, streak, best):
    assert statistics(Tally("yukon", results, None, None))[:5] == (played, won, unaided, streak, best)


def test_the_trend_covers_every_game_oldest_first():
    assert statistics(Tally("yukon", "L" * 120 + "W" * 120, None, None)).trend == [0] * 12 + [1] * 12


@pytest.mark.parametrize(
    ("won", "lost", "percent"), [(0, 0, 0), (0, 3, 0), (2, 1, 67), (3, 0, 100), (999, 1, 99), (1, 999, 1)]
)
def test_the_share_won_is_never_rounded_to_all_or_none(won, lost, percent):
    assert statistics(Tally("yukon", "W" * won + "L" * lost, None, None)).percent_won == percent

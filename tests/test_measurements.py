import json
from dataclasses import replace

import pytest

from app import measurements
from app.rules import GAMES, Build, Match

FREECELL = GAMES["freecell"]
KLONDIKES = ("klondike", "klondike-3")
UNMEASURED = replace(FREECELL, id="freecell-in-any-suit", build=Build(Match.ANY_SUIT))


@pytest.fixture
def file(tmp_path, monkeypatch):
    copy = tmp_path / "measurements.json"
    copy.write_bytes(measurements.FILE.read_bytes())
    monkeypatch.setattr(measurements, "FILE", copy)
    yield copy
    measurements._read.cache_clear()


def test_every_measured_game_exists_and_uses_its_own_figures():
    for game_id, measured in json.loads(measurements.FILE.read_text()).items():
        game = GAMES[game_id]
        readers = {
            "strategy": measurements.strategy_for,
            "clearing_strategy": measurements.clearing_strategy_for,
            "short_line_weights": measurements.short_line_weights_for,
            "network": lambda game: f"{game.id}.bin",
            "carelessness": measurements.carelessness_for,
            "grade_limits": measurements.grade_limits_for,
            "verdicts": measurements.verdicts_for,
            "spare_puzzles": measurements.spare_puzzles_for,
        }
        assert measured == {subject: readers[subject](game) for subject in measured}


def test_an_unmeasured_game_borrows_its_tuning_but_not_its_share_of_wins():
    assert measurements.strategy_for(UNMEASURED) == measurements.strategy_for(FREECELL)
    assert measurements.grade_limits_for(UNMEASURED) == measurements.grade_limits_for(FREECELL)
    assert measurements.short_line_weights_for(UNMEASURED) == measurements.short_line_weights_for(FREECELL)
    assert measurements.verdicts_for(UNMEASURED) is None


def test_a_game_without_a_network_borrows_that_of_its_nearest_relative():
    draw_two = replace(GAMES["klondike-3"], id="klondike-2", draw=2)
    assert measurements.network_for(draw_two) in {measurements.network_for(GAMES[name]) for name in KLONDIKES}


def test_every_stored_network_belongs_to_a_game():
    named = {measured.get("network") for measured in json.loads(measurements.FILE.read_text()).values()}
    assert {path.name for path in measurements.NETWORKS.iterdir()} == named - {None}


def test_writing_one_figure_keeps_the_rest(file):
    expected = json.loads(file.read_text())
    expected["freecell"]["verdicts"] = {"won": 1, "lost": 2, "undecided": 3}
    measurements.write(FREECELL, {"verdicts": {"won": 1, "lost": 2, "undecided": 3}})
    assert json.loads(file.read_text()) == expected

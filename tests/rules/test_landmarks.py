import random

import pytest

from app.rules import GAMES, History, legal_moves


def played_on(history, steps, chance):
    """The history, and its position at each cursor from its own on."""
    positions = [history.position]
    for _ in range(steps):
        history = history.play(chance.choice(legal_moves(history.position)))
        positions.append(history.position)
    return history, positions


@pytest.mark.parametrize("fork", [10, 96, 127, 128, 300])
def test_two_long_games_that_part_ways_each_keep_their_own_positions(fork):
    chance = random.Random(fork)
    first, first_positions = played_on(History.start(GAMES["klondike"], 3), 400, chance)
    second, after_fork = played_on(first.at(fork), 450 - fork, chance)
    games = [(first, first_positions), (second, first_positions[:fork] + after_fork)]
    for _ in range(200):
        history, positions = chance.choice(games)
        here, there = (chance.randrange(len(positions)) for _ in range(2))
        assert history.at(here).at(there).position == positions[there]


def test_a_history_with_a_first_position_of_its_own_is_played_on_from_that():
    other, positions = played_on(History.start(GAMES["klondike"], 4), 200, random.Random(1))
    assert History(3, positions[0], other.steps).at(200).position == positions[200]

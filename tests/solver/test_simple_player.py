import random

import pytest

from app.rules import GAMES, cards_seen, deal, play
from app.solver import simple_line
from tests.support.unseen import HIDING_GAMES, with_unseen_shuffled


@pytest.mark.parametrize("game", HIDING_GAMES)
def test_no_move_depends_on_a_card_that_has_not_shown(game):
    chance = random.Random(game)
    for number in range(1, 13):
        opening = deal(GAMES[game], number)
        line = simple_line(opening)
        played = chance.randint(0, min(len(line), 12))
        positions = [opening]
        for move in line[:played]:
            positions.append(play(positions[-1], move))
        look_alike = with_unseen_shuffled(opening, cards_seen(positions), chance)
        assert simple_line(look_alike)[: played + 1] == line[: played + 1]


def test_the_first_move_does_not_depend_on_the_order_of_an_unseen_stock():
    chance = random.Random(3)
    for number in range(1, 101):
        opening = deal(GAMES["klondike-3"], number)
        look_alike = with_unseen_shuffled(opening, (), chance)
        assert look_alike["s"] != opening["s"]
        assert simple_line(look_alike)[0] == simple_line(opening)[0]

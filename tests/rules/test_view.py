import random

import pytest

from app.rules import DEAL, GAMES, STOCK, WASTE, View, cards_seen, deal, play
from tests.support.unseen import HIDING_GAMES, with_unseen_shuffled


@pytest.mark.parametrize(("game", "unseen"), [("yukon", 21), ("klondike", 45), ("spider", 94), ("freecell", 0)])
def test_an_opening_hides_the_face_down_cards_and_the_stock(game, unseen):
    view = View.of(deal(GAMES[game], 1))
    assert sum(pile.count(None) for pile in view.piles) == len(view.unseen_cards) == unseen


@pytest.mark.parametrize("game", HIDING_GAMES)
def test_a_view_says_nothing_of_where_the_unseen_cards_lie(game):
    position = deal(GAMES[game], 1)
    shuffled = with_unseen_shuffled(position, (), random.Random(game))
    assert shuffled != position
    assert sorted(card for pile in shuffled.piles for card in pile) == sorted(position.game.pack)
    assert View.of(shuffled) == View.of(position)


def test_cards_that_were_drawn_stay_known_when_the_waste_is_turned_over():
    positions = [deal(GAMES["klondike-3"], 1)]
    for _ in range(9):
        positions.append(play(positions[-1], DEAL))
    turned_over = positions[-1]
    stock = turned_over.game.pile_index[STOCK]
    assert not turned_over[WASTE]
    assert set(View.of(turned_over).piles[stock]) == {None}
    assert View.of(turned_over, cards_seen(positions)).piles[stock] == turned_over[STOCK]


def test_a_card_that_was_seen_before_an_undo_is_known_but_still_face_down():
    position = deal(GAMES["yukon"], 1)
    covered = position["t2"][0]
    view = View.of(position, {covered})
    assert (view["t2"][0], view.hidden[1]) == (covered, 1)
    assert covered not in view.unseen_cards


@pytest.mark.parametrize("seen", ["2H KS", ["2h"], ["2H/2"], [deal(GAMES["yukon"], 1)]], ids=lambda seen: str(seen)[:9])
def test_seen_cards_that_the_game_does_not_have_are_an_error(seen):
    with pytest.raises(ValueError, match="no card of yukon"):
        View.of(deal(GAMES["yukon"], 1), seen)

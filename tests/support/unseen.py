"""Positions that a player cannot tell apart."""

from itertools import accumulate

from app.rules import GAMES, View, deal, play
from tests.support.wins import winning_line

HIDING_GAMES = [game.id for game in GAMES.values() if game.hides_cards]


def with_unseen_shuffled(position, seen, chance):
    view = View.of(position, seen)
    cards = view.unseen_cards
    chance.shuffle(cards)
    return view.filled_with(cards)


def positions_along_a_win(game):
    number, line = winning_line(game)
    return list(accumulate(line, play, initial=deal(GAMES[game], number)))

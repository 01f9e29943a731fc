"""Moves are generated twice, in C and in Python. Here the two are held side by side."""

import random
from dataclasses import replace

import pytest

from app.rules import DEAL, GAMES, WASTE, Build, Carry, Gap, Match, Move, Stock, deal, legal_moves, play
from app.solver.library import ffi, library
from app.solver.tables import rules_of
from app.solver.translate import replay, to_c
from tests.support.wins import winning_line

NEW_GAMES = [
    replace(GAMES["freecell"], id="in-suit", build=Build(Match.SAME_SUIT), gap=Gap.KING),
    replace(GAMES["klondike-3"], id="with-cells", cells=2, draw=2, carry=Carry.ANY_GROUP),
]


def cards_in(c_position, game):
    ends = list(c_position.start)[: game.columns + game.cells + 2]
    return ends, list(c_position.hidden), list(c_position.height), c_position.waste_size, list(c_position.cards)[: ends[-1]]


def python_moves(position):
    """Legal moves, with drawing folded in as C does: each waste move with the size of the waste that it needs."""
    if position.game.stock is not Stock.TO_WASTE:
        return {(move, 0) for move in legal_moves(position)}
    found, seen = {(move, 0) for move in legal_moves(position) if move.source not in ("s", WASTE)}, set()
    while position not in seen and DEAL in legal_moves(position):
        seen.add(position)
        found |= {(move, len(position[WASTE])) for move in legal_moves(position) if move.source == WASTE}
        position = play(position, DEAL)
    return found


def assert_sides_agree(position):
    game, c = position.game, library()
    rules, moves, found = rules_of(game), ffi.new("kabal_move[]", c.MAX_MOVES), []
    for move in moves[0 : c.kabal_moves(rules, to_c(position), moves)]:
        line, after = replay(position, ffi.new("kabal_move[]", [move]))
        c_after = to_c(position)
        c.kabal_play(rules, c_after, ffi.addressof(move))
        assert cards_in(c_after, game) == cards_in(to_c(after), game)
        found.append((line[-1], move.count if line[-1].source == WASTE else 0))
    assert sorted(found) == sorted(python_moves(position))


@pytest.mark.parametrize("game", [*GAMES.values(), *NEW_GAMES], ids=lambda game: game.id)
def test_along_random_lines(game):
    chance = random.Random(game.id)
    for number in range(1, 7):
        position = deal(game, number)
        for _ in range(50):
            assert_sides_agree(position)
            if moves := legal_moves(position):
                position = play(position, chance.choice(moves))


@pytest.mark.parametrize("game", GAMES)
def test_along_a_winning_line(game):
    number, line = winning_line(game)
    position = deal(GAMES[game], number)
    for move in map(Move.parse, line):
        position = play(position, move)
        assert_sides_agree(position)

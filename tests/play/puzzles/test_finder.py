from itertools import islice

import pytest

from app.measurements import spare_puzzles_for
from app.play.coach.intents import intent_of
from app.play.puzzles.examination import examine
from app.play.puzzles.labelling import solution_from
from app.play.puzzles.progress import has_progressed
from app.rules import GAMES, legal_moves, play
from app.rules.setup_codes import decode_setup
from app.solver import Budget, solve
from app.solver.budget import NEVER_CANCELLED
from app.web.games import advice_by_theme
from tests.support.samples import sampled
from tests.support.setups import puzzles_of

QUICK_TO_FIND = [game.id for game in GAMES.values() if not spare_puzzles_for(game)]
SMALL = 1500


def can_never_be_won(start):
    """By the rules core alone, with nothing pruned. It is None if too many positions can be reached."""
    met = {start}
    waiting = [start]
    for position in waiting:
        if position.won or len(met) > SMALL:
            return False if position.won else None
        for after in (play(position, move) for move in legal_moves(position)):
            if after not in met:
                met.add(after)
                waiting.append(after)
    return True


def is_won_by(position, moves):
    for move in moves:
        position = play(position, move)
    return position.won


@pytest.mark.parametrize(
    "game_id", sampled(["yukon", "russian", "beleaguered-castle", "fortress", "freecell", "golf"], "yukon", "freecell")
)
def test_the_rules_core_alone_confirms_the_answers_of_small_puzzles(game_id):
    """Each move either has a win that is replayed, or has every position after it gone through."""
    confirmed = 0
    for puzzle in islice(puzzles_of(game_id), 40):
        start = puzzle.position
        found = examine(start, NEVER_CANCELLED)
        outcomes = [can_never_be_won(trap.stride.after) for trap in found.traps]
        assert False not in outcomes, puzzle
        if None in outcomes:
            continue
        assert len({trap.stride.intent.card for trap in found.traps}) >= 2

        wins = {move: solve(play(start, move), Budget(None, 100_000)).moves for move in legal_moves(start)}
        for move, line in wins.items():
            after = play(start, move)
            if not line:
                assert can_never_be_won(after) is not False
                continue
            assert is_won_by(after, line)
            only_waits = any(play(after, back) == start for back in legal_moves(after))
            is_the_idea = intent_of(start, move).card == found.winners[0].intent.card
            is_the_same_table = sorted(after.piles) == sorted(start.piles)
            assert only_waits or is_the_idea or is_the_same_table, (puzzle, move)
        confirmed += 1
        if confirmed == 3:
            return
    pytest.fail(f"only {confirmed} puzzles were small enough")


def assert_is_a_puzzle(puzzle):
    start = puzzle.position
    found = examine(start, NEVER_CANCELLED)
    solution = solution_from(start, NEVER_CANCELLED)
    assert found.is_complete
    assert len({winner.intent.card and winner.intent.card.code for winner in found.winners}) == 1
    assert len(found.traps) >= 2
    assert [has_progressed(start, stride.after) for stride in solution] == [False] * (len(solution) - 1) + [True]
    assert puzzle.puzzle.theme in advice_by_theme(start.game)


@pytest.mark.parametrize("game_id", sampled(QUICK_TO_FIND, "russian", "bakers-game", "black-hole"))
def test_a_game_yields_puzzles_with_one_idea_and_a_theme_from_its_advice(game_id):
    assert_is_a_puzzle(next(puzzles_of(game_id)))


@pytest.mark.parametrize("game", [game for game in GAMES.values() if spare_puzzles_for(game)], ids=lambda game: game.id)
def test_the_spare_puzzles_of_a_slow_game_are_puzzles_too(game):
    puzzles = [decode_setup(game, code) for code in spare_puzzles_for(game)]
    assert_is_a_puzzle(puzzles[0])
    assert {puzzle.puzzle.theme for puzzle in puzzles} <= advice_by_theme(game).keys()

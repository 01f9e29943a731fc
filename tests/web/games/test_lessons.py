"""Every step of every lesson is proven: its line keeps the game winnable, its tempting move loses, its words hold."""

import re
from itertools import chain, product

import pytest

from app.rules import GAMES, Card, Position, deal, play
from app.solver import Budget, Verdict, solve
from app.web.games import PRESENTATIONS
from app.web.games.advice import Advice, Line, blanks_in
from app.web.text.language import LANGUAGE_NAMES, load_language
from tests.web.games.worked_lines import WorkedTable

LESSONS = {game_id: shown.lesson for game_id, shown in PRESENTATIONS.items() if shown.lesson}
# Without a limit on time, a busy machine gives the same verdicts.
BUDGET = Budget(seconds=None, positions=500_000)
STEPS_THAT_TEACH_THE_MOVES = 3

every_step = pytest.mark.parametrize(
    ("game", "step"),
    [
        pytest.param(GAMES[game_id], step, id=f"{game_id}-{number}")
        for game_id, lesson in LESSONS.items()
        for number, step in enumerate(lesson, 1)
    ],
)


def whole_table(game, step):
    """The step's position as a worked one in which every pile is pictured, so that a claim covers all moves."""
    empty_piles = [f"{name}:" for name in game.pile_names if f"{name}:" not in step.position]
    position = " | ".join([step.position, *empty_piles])
    return WorkedTable(game, Advice(text="", position=position, recommended=Line(moves="", caption="", claims=())))


def positions_along(game, step):
    """For each line that the step accepts, the position before each task and the one after the last."""
    for line in product(*(task.accepted_moves for task in step.tasks)):
        positions = [Position.parse(game, step.position)]
        for move in line:
            positions.append(play(positions[-1], move))
        yield positions


def captions_of(step):
    tempting = [task.tempting.caption for task in step.tasks if task.tempting]
    return [*(task.prompt for task in step.tasks), *tempting, step.conclusion]


def test_each_lesson_teaches_the_moves_and_then_five_pieces_of_advice_that_have_a_tempting_move():
    assert set(LESSONS) == {"yukon", "beleaguered-castle"}
    for lesson in LESSONS.values():
        assert [bool(step.tasks[0].tempting) for step in lesson] == [False] * STEPS_THAT_TEACH_THE_MOVES + [True] * 5
        assert all(len(step.tasks) <= 3 for step in lesson)


@every_step
def test_the_position_has_the_whole_pack_with_ordered_foundations_and_no_more_hidden_than_a_deal(game, step):
    position = Position.parse(game, step.position)
    assert sorted(chain(*position.piles)) == sorted(game.pack)
    for name, suit in game.foundation_suits.items():
        assert [(card.suit, card.rank) for card in position[name]] == [
            (suit, rank) for rank in range(1, len(position[name]) + 1)
        ]
    for column, hidden, dealt_hidden in zip(position.columns, position.hidden, deal(game, 1).hidden, strict=True):
        assert hidden <= dealt_hidden
        assert hidden < len(column) or not column


@every_step
def test_the_line_leaves_the_game_winnable_and_the_tempting_move_loses_it(game, step):
    for positions in positions_along(game, step):
        assert solve(positions[-1], BUDGET).verdict is Verdict.WINNABLE
        for task, position in zip(step.tasks, positions, strict=False):
            if task.tempting:
                # Without pruning, the proof leans on no argument that a move can be left out.
                lost = solve(play(position, task.tempting.moves), BUDGET, prune=False)
                assert lost.verdict is Verdict.UNWINNABLE


@every_step
def test_the_claims_are_true(game, step):
    table = whole_table(game, step)
    for positions in positions_along(game, step):
        claimed = [(claim, positions[-1]) for claim in step.claims]
        for task, position in zip(step.tasks, positions, strict=False):
            claimed += [(claim, position) for claim in task.claims]
            if task.tempting:
                assert task.tempting.claims
                claimed += [(claim, play(position, task.tempting.moves)) for claim in task.tempting.claims]
        assert [claim for claim, position in claimed if not table.holds(claim, position)] == []


@every_step
def test_the_cards_that_a_task_names_lie_face_up_in_the_columns(game, step):
    for positions in positions_along(game, step):
        for task, position in zip(step.tasks, positions, strict=False):
            named = blanks_in(task.prompt) + (task.tempting.blanks if task.tempting else [])
            in_view = chain(*map(position.face_up, range(game.columns)))
            assert set(map(Card, named)) <= set(in_view)


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
def test_no_sentence_starts_with_a_cards_name_which_would_lack_its_capital(language):
    captions = [caption for step in chain(*LESSONS.values()) for caption in captions_of(step)]
    translated = map(load_language(language).gettext, captions)
    assert [caption for caption in translated if re.search(r"(^|[.?!] )%\(", caption)] == []

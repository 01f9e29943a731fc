import random
import shutil
import subprocess
from itertools import accumulate, islice

import pytest

from app.rules import GAMES, View, deal, play
from app.rules.boards import read_board, write_board
from app.rules.setup_codes import setup_from
from app.solver import Budget, solve
from tests.support.setups import cards_of, random_play
from tests.support.wins import winning_line

# Debian's build has too few columns for Baker's Dozen.
FC_SOLVE_GAMES = {
    "freecell": "--game freecell",
    "bakers-game": "--game bakers_game",
    "eight-off": "--game eight_off",
    "seahaven": "--game seahaven",
    "beleaguered-castle": "--game beleaguered_castle",
    "citadel": "--game citadel",
    "streets-and-alleys": "--game streets_and_alleys",
    "stronghold": "--game streets_and_alleys --freecells-num 1",
    "simple-simon": "--game simple_simon",
}


def positions_of_a_win(game):
    number, line = winning_line(game.id)
    return list(accumulate(line, play, initial=deal(game, number)))[:-1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_positions_from_play_come_back_from_their_text_and_their_code(game):
    chance = random.Random(game.id)
    by_chance = [each for _ in range(2) for each in islice(random_play(game, chance, 150), 0, None, 15)]
    # Play by chance seldom gets far.
    for position in by_chance + positions_of_a_win(game)[::-20]:
        assert cards_of(read_board(game, write_board(position)).view) == cards_of(position)
        assert cards_of(read_board(game, str(position)).view) == cards_of(position)
        assert cards_of(setup_from(position).position) == cards_of(position)
        view = View.of(position)
        if len({card.code for card in view.unseen_cards}) > 1:
            assert cards_of(setup_from(read_board(game, write_board(view)).view).given) == cards_of(view)


def fc_solve(options, board):
    if not shutil.which("fc-solve"):
        pytest.skip("fc-solve is not installed; Debian has it as freecell-solver-bin")
    command = ["fc-solve", "--max-iters", "100000", *options.split(), "-"]
    return subprocess.run(command, input=board, capture_output=True, text=True, check=True, timeout=60).stdout


@pytest.mark.parametrize("game_id", FC_SOLVE_GAMES)
def test_fc_solve_reads_what_is_written_and_what_it_prints_is_read(game_id):
    game = GAMES[game_id]
    for position in positions_of_a_win(game)[::12]:
        for style in ("-p -t", "-p", ""):
            # It prints each position that it looks at, beginning with the one that it was given.
            output = fc_solve(f"{FC_SOLVE_GAMES[game_id]} {style} -s -i --max-iters 1", write_board(position))
            printed = output.partition("Stored-States")[2].partition("\n")[2] or output
            # It sorts the columns and the cells.
            assert sorted(read_board(game, printed).view.piles) == sorted(position.piles)


def test_a_whole_solution_of_fc_solve_starts_from_its_first_position_and_each_of_the_others_can_be_won():
    position = positions_of_a_win(GAMES["freecell"])[-14]
    output = fc_solve("-p -t -sam", write_board(position))
    assert "This game is solveable" in output
    assert cards_of(read_board(position.game, output).view) == cards_of(position)
    for printed in output.split("=" * 20)[:-2]:
        assert solve(read_board(position.game, printed).view.filled_with([]), Budget(None, 10_000)).moves

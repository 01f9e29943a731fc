"""What `kabal simulate` prints."""

import json
from functools import reduce

from ..rules import Game, deal, play
from ..rules.setups import Start
from ..solver import Budget, Simulation, Verdict, simulate, solve
from ..web.text.language import load_language
from ..web.text.names import Names
from .batch import Batch, print_summary
from .move_list import print_moves

# Once a game has been given up, the solver looks at all the cards, to say whether that was too soon.
_HINDSIGHT_BUDGET = Budget(seconds=None, positions=20_000)
_HINDSIGHT_WORDS = {
    Verdict.UNWINNABLE: ", with no win left",
    Verdict.WINNABLE: ", though a win was left",
    Verdict.UNKNOWN: "",
}


def print_simulations(batch: Batch) -> None:
    game = batch.game
    names = Names(load_language("en"))
    played = wins = 0
    for number in batch.numbers_with_progress(names.game(game)):
        opening = deal(game, number)
        simulation = simulate(opening, batch.seconds, batch.cancellation)
        if batch.cancellation.cancelled and not simulation.won:
            continue
        played += 1
        wins += simulation.won
        if batch.as_json:
            print(_as_json(game, number, simulation), flush=True)
            continue
        print(_outcome_line(names, game, number, simulation), flush=True)
        if batch.size == 1:
            print_moves(names, opening, simulation.moves)
    print_summary(batch, played, {"won": wins})


def _as_json(game: Game, number: Start, simulation: Simulation) -> str:
    fields = {
        "game": game.id,
        "deal": str(number),
        "won": simulation.won,
        "moves": list(map(str, simulation.moves)),
        "cpu_seconds": round(simulation.cpu_seconds, 6),
    }
    return json.dumps(fields)


def _outcome_line(names: Names, game: Game, number: Start, simulation: Simulation) -> str:
    count = len(simulation.moves)
    moves = "1 move" if count == 1 else f"{count} moves"
    if simulation.won:
        outcome = f"was won in {moves}"
    else:
        end = reduce(play, simulation.moves, deal(game, number))
        outcome = f"was given up after {moves}{_HINDSIGHT_WORDS[solve(end, _HINDSIGHT_BUDGET).verdict]}"
    return f"{names.game(game)} {number} {outcome} ({simulation.cpu_seconds:.3f} s)"

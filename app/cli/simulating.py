"""What `kabal simulate` prints."""

import json

from ..rules import Game, deal
from ..solver import Simulation, simulate
from ..web.text.language import load_language
from ..web.text.names import Names
from .batch import Batch, share_of
from .move_list import print_moves


def print_simulations(batch: Batch) -> None:
    game = batch.game
    names = Names(load_language("en"))
    wins = 0
    for number in batch.numbers_with_progress(names.game(game)):
        opening = deal(game, number)
        simulation = simulate(opening, batch.seconds)
        wins += simulation.won
        if batch.as_json:
            print(_as_json(game, number, simulation), flush=True)
            continue
        print(_outcome_line(names, game, number, simulation), flush=True)
        if batch.size == 1:
            print_moves(names, opening, simulation.moves)
    if batch.size > 1 and not batch.as_json:
        print(f"{batch.size} deals: {share_of(wins, 'won', batch.size)}")


def _as_json(game: Game, number: int, simulation: Simulation) -> str:
    fields = {
        "game": game.id,
        "deal": str(number),
        "won": simulation.won,
        "moves": list(map(str, simulation.moves)),
        "cpu_seconds": round(simulation.cpu_seconds, 6),
    }
    return json.dumps(fields)


def _outcome_line(names: Names, game: Game, number: int, simulation: Simulation) -> str:
    count = len(simulation.moves)
    outcome = "was won in" if simulation.won else "was given up after"
    moves = "1 move" if count == 1 else f"{count} moves"
    return f"{names.game(game)} {number} {outcome} {moves} ({simulation.cpu_seconds:.3f} s)"

"""Count the deals that the fair player wins, beside the simple player, and print the table of docs/fair-player.md.

uv run -m benchmarks.fair_player FOLDER [GAME...]
"""

import statistics
from functools import partial

from app.rules import GAMES, deal
from app.solver import simulate

from .arguments import read_release_and_games
from .checkouts import THIS_CHECKOUT, Solver
from .processes import thread_for_each_core
from .samples import deal_numbers, wilson_interval
from .tables import percent, print_headings, print_row, target_cell

SECONDS = 1
# The percentage of all deals that should be won.
TARGETS = {"yukon": 38, "klondike-3": 42}
HEADINGS = [
    *("Game", "Won", "95 % interval", "Target", "Mean CPU s", "Most CPU s"),
    *("Simple player", "The release’s simple player"),
]


def play(game, number):
    return simulate(deal(game, number), SECONDS)


def share_won_simply(checkout, game):
    with Solver(checkout) as solver:
        return statistics.mean(solver.simple_player_wins(game, number) for number in deal_numbers(game))


def cells(game, simulations):
    wins = sum(simulation.won for simulation in simulations)
    low, high = wilson_interval(wins, len(simulations))
    seconds = [simulation.cpu_seconds for simulation in simulations]
    return [
        f"`{game.id}`",
        percent(wins / len(simulations)),
        f"{low * 100:.1f} to {percent(high)}",
        target_cell(TARGETS, game, " %"),
        f"{statistics.mean(seconds):.2f}",
        f"{max(seconds):.2f}",
    ]


def main():
    release, games = read_release_and_games(__doc__, [game.id for game in GAMES.values() if game.hides_cards])
    print_headings(HEADINGS)
    with thread_for_each_core() as pool:
        for game in games:
            simulations = list(pool.map(partial(play, game), deal_numbers(game)))
            simple_shares = pool.map(partial(share_won_simply, game=game), (THIS_CHECKOUT, release))
            print_row([*cells(game, simulations), *map(percent, simple_shares)])


if __name__ == "__main__":
    main()

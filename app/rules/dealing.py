"""From a deal number, or a setup, to its opening position."""

from .game import Game
from .mechanics import DealInProgress
from .piles import STOCK
from .position import Position
from .setups import Setup, Start
from .shuffling import shuffled


def deal(game: Game, number: Start) -> Position:
    """The opening position of a deal. What the game's opening leaves undealt becomes the stock."""
    if isinstance(number, Setup):
        return number.position
    table = DealInProgress(
        game=game,
        undealt=list(shuffled(game, number)),
        piles={name: [] for name in game.pile_names},
        hidden=[0] * game.columns,
    )
    for step in game.opening:
        step.deal(table)
    if table.undealt:
        table.piles[STOCK] = table.undealt
    return Position(game, tuple(map(tuple, table.piles.values())), tuple(table.hidden))

"""From a deal number to its opening position."""

from .game import Game
from .mechanics import DealInProgress
from .piles import STOCK
from .position import Position
from .shuffling import shuffled


def deal(game: Game, number: int) -> Position:
    """The opening position of a deal. What the game's opening leaves undealt becomes the stock."""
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

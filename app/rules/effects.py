"""What a move does to a position."""

from .cards import ACE, KING, Pile
from .game import HOME, STOCK, WASTE, Build, Game, Match, Stock
from .limits import run_length, source_pile
from .notation import DEAL, Move
from .position import Position

_IN_SUIT = Build(Match.SAME_SUIT)


def apply(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal. `play` checks first."""
    game = position.game
    if move == DEAL:
        piles = list(position.piles)
        _deal(game, piles)
        return _settled(game, piles, position.hidden)
    source = game.pile_index[source_pile(position, move)]
    target = position.foundation_for(position.piles[source][-1]) if move.target == HOME else move.target
    return shifted(position, source, game.pile_index[target or HOME], move.size)


def shifted(position: Position, source: int, target: int, size: int) -> Position:
    """The position once the last cards of one pile are on another. Piles are given by index."""
    piles, hidden = list(position.piles), position.hidden
    piles[target] += piles[source][-size:]
    piles[source] = left = piles[source][:-size]
    if source < len(hidden) and 0 < hidden[source] == len(left):
        hidden = _turned_up(hidden, source)
    game = position.game
    return _settled(game, piles, hidden) if game.whole_runs_home else Position(game, tuple(piles), hidden)


def _turned_up(hidden: tuple[int, ...], column: int) -> tuple[int, ...]:
    return (*hidden[:column], hidden[column] - 1, *hidden[column + 1 :])


def _deal(game: Game, piles: list[Pile]) -> None:
    stock = game.pile_index[STOCK]
    if game.stock is Stock.TO_COLUMNS:
        for column in range(min(game.columns, len(piles[stock]))):
            piles[column] += piles[stock][-1:]
            piles[stock] = piles[stock][:-1]
        return
    waste = game.pile_index[WASTE]
    if piles[stock]:
        piles[waste] += piles[stock][-game.draw :][::-1]
        piles[stock] = piles[stock][: -game.draw]
    else:
        piles[stock], piles[waste] = piles[waste][::-1], ()


def _settled(game: Game, piles: list[Pile], hidden: tuple[int, ...]) -> Position:
    """The position once any finished runs have left."""
    if game.whole_runs_home:
        for column in range(game.columns):
            while _ends_in_whole_run(piles[column][hidden[column] :]):
                piles[piles.index((), -len(game.foundation_suits))] = piles[column][-KING:][::-1]
                piles[column] = piles[column][:-KING]
                if 0 < hidden[column] == len(piles[column]):
                    hidden = _turned_up(hidden, column)
    return Position(game, tuple(piles), hidden)


def _ends_in_whole_run(cards: Pile) -> bool:
    return len(cards) >= KING and cards[-1].rank == ACE and run_length(cards, _IN_SUIT) == KING

"""What a move does to a position."""

from .cards import ACE, KING, Pile
from .game import HOME, STOCK, WASTE, Build, Game, Match, Stock
from .limits import run_length, source_pile
from .notation import DEAL, Move
from .position import Position

_IN_SUIT = Build(Match.SAME_SUIT)


def apply(position: Position, move: Move) -> Position:
    """The position after a move that is known to be legal. `play` checks first."""
    game, piles, hidden = position.game, list(position.piles), list(position.hidden)
    if move == DEAL:
        _deal(game, piles)
    else:
        source = game.pile_index[source_pile(position, move)]
        cards = piles[source][-move.size :]
        target = position.foundation_for(cards[0]) if move.target == HOME else move.target
        piles[source] = piles[source][: -move.size]
        piles[game.pile_index[target or HOME]] += cards
        if source < game.columns:
            _turn_up(piles, hidden, source)
    if game.whole_runs_home:
        _send_runs_home(game, piles, hidden)
    return Position(game, tuple(piles), tuple(hidden))


def _turn_up(piles: list[Pile], hidden: list[int], column: int) -> None:
    if 0 < hidden[column] == len(piles[column]):
        hidden[column] -= 1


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


def _send_runs_home(game: Game, piles: list[Pile], hidden: list[int]) -> None:
    for column in range(game.columns):
        while _ends_in_whole_run(piles[column][hidden[column] :]):
            piles[piles.index((), -len(game.foundation_suits))] = piles[column][-KING:][::-1]
            piles[column] = piles[column][:-KING]
            _turn_up(piles, hidden, column)


def _ends_in_whole_run(cards: Pile) -> bool:
    return len(cards) >= KING and cards[-1].rank == ACE and run_length(cards, _IN_SUIT) == KING

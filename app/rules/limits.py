"""What can be picked up and where it fits: the parts that judging a move and listing moves share."""

from .cards import KING, Card, Pile
from .game import STOCK, Build, Carry, Gap, Stock
from .notation import Move
from .position import Position


def run_length(cards: Pile, build: Build) -> int:
    """How many cards at the uncovered end of a pile lie in order."""
    length = min(1, len(cards))
    while length < len(cards) and cards[-length].code in build.takes[cards[-length - 1].code]:
        length += 1
    return length


def liftable(position: Position, column: int) -> int:
    """How many cards at the end of a column, counted from 0, can be picked up together."""
    game, showing = position.game, position.piles[column][position.hidden[column] :]
    if game.carry is Carry.ANY_GROUP:
        return len(showing)
    return min(1, len(showing)) if game.carry is Carry.ONE_CARD else run_length(showing, game.run)


def room_to_move(position: Position, to_empty_column: bool) -> int:
    """The most cards that may move at once."""
    game = position.game
    if not game.limited_by_space:
        return len(game.pack)
    free_cells = sum(not position[name] for name in game.cell_names)
    spare_columns = position.columns.count(()) - to_empty_column if game.gap is Gap.ANY_CARD else 0
    return (free_cells + 1) << spare_columns


def fills_gap(position: Position, card: Card) -> bool:
    return position.game.gap is Gap.ANY_CARD or card.rank == KING


def fits_column(position: Position, card: Card, column: Pile) -> bool:
    return card.code in position.game.build.takes[column[-1].code] if column else fills_gap(position, card)


def too_few_to_deal(position: Position) -> bool:
    """Cards wait in the stock, but those on the table can never fill every column."""
    game = position.game
    if game.stock is not Stock.TO_COLUMNS or not position[STOCK] or game.take_back:
        return False
    return sum(map(len, position.piles[: game.columns + game.cells])) < game.columns


def source_pile(position: Position, move: Move) -> str:
    """The pile that a move takes from. For `fH` that is the last hearts foundation whose top card fits."""
    if move.source in position.game.pile_index:
        return move.source
    of_suit = [name for name, suit in position.game.foundation_suits.items() if suit == move.source[1:]]
    filled = [name for name in of_suit if position[name]]
    target = position[move.target] if move.target in position.game.column_names else ()
    fitting = [name for name in filled if fits_column(position, position[name][-1], target)]
    return (fitting or filled or of_suit or [move.source])[-1]

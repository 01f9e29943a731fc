"""Whether a move is legal, and if not, which rule forbids it."""

from .cards import Pile
from .effects import apply, shifted
from .game import HOME, STOCK, WASTE, Carry, Stock
from .limits import fits_column, liftable, room_to_move, source_pile, too_few_to_deal
from .notation import DEAL, Move
from .position import Position
from .refusals import Reason, Refused


def play(position: Position, move: Move | str) -> Position:
    """The position after a move. Raises `UnreadableMove` or `Refused`."""
    if isinstance(move, str):
        move = Move.parse(move)
    if position.won:
        raise Refused(Reason.GAME_WON)
    if move == DEAL:
        _check_deal(position)
        return apply(position, move)
    game, target = position.game, move.target
    source = source_pile(position, move) if move.source[0] == HOME else move.source
    cards = _pick_up(position, source, move)
    if target == HOME:
        target = _check_home(position, cards)
    elif target in game.column_names:
        _check_column(position, source, cards, position[target])
    elif target not in game.cell_names or source in game.foundation_suits:
        raise Refused(Reason.PILE_TAKES_NO_CARDS)
    elif move.size > 1 or position[target]:
        raise Refused(Reason.CELL_HOLDS_ONE)
    return shifted(position, game.pile_index[source], game.pile_index[target], move.size)


def _pick_up(position: Position, source: str, move: Move) -> Pile:
    game, (_, target, size) = position.game, move
    index = game.pile_index.get(source)
    if index is None or (target != HOME and target not in game.pile_index):
        raise Refused(Reason.NO_SUCH_PILE)
    from_home, pile = source[0] == HOME, position.piles[index]
    if from_home and not game.take_back:
        raise Refused(Reason.NO_TAKING_BACK)
    if source == target or (from_home and target == HOME):
        raise Refused(Reason.SAME_PILE)
    if not 1 <= size <= len(pile):
        raise Refused(Reason.NOT_ENOUGH_CARDS)
    if source == STOCK or (index < game.columns and size > len(pile) - position.hidden[index]):
        raise Refused(Reason.FACE_DOWN)
    if size > 1 and index >= game.columns:
        raise Refused(Reason.ONE_CARD_ONLY)
    return pile[-size:]


def _check_column(position: Position, source: str, cards: Pile, column: Pile) -> None:
    game, lead, several = position.game, cards[0], len(cards) > 1
    if several and len(cards) > liftable(position, game.pile_index[source]):
        raise Refused(Reason.ONE_CARD_ONLY if game.carry is Carry.ONE_CARD else Reason.NOT_A_RUN)
    if not fits_column(position, lead, column):
        if not column:
            raise Refused(Reason.GAP_NEEDS_KING, lead)
        raise Refused(
            Reason.WRONG_SUIT if game.build.ranks_fit(lead, column[-1]) else Reason.WRONG_RANK, lead, column[-1]
        )
    if several and len(cards) > (room := room_to_move(position, to_empty_column=not column)):
        raise Refused(Reason.RUN_TOO_LONG, lead, limit=room)


def _check_home(position: Position, cards: Pile) -> str:
    """The foundation that takes the card."""
    if position.game.whole_runs_home:
        raise Refused(Reason.HOME_WHOLE_RUNS_ONLY)
    if len(cards) > 1:
        raise Refused(Reason.HOME_ONE_AT_A_TIME)
    if not (foundation := position.foundation_for(cards[0])):
        raise Refused(Reason.HOME_OUT_OF_ORDER, cards[0])
    return foundation


def _check_deal(position: Position) -> None:
    if reason := why_no_deal(position):
        raise Refused(reason)


def why_no_deal(position: Position) -> Reason | None:
    stock = position.game.stock
    if stock is Stock.NONE:
        return Reason.NO_STOCK
    if stock is Stock.TO_WASTE:
        return None if position[STOCK] or position[WASTE] else Reason.STOCK_EMPTY
    if not position[STOCK]:
        return Reason.STOCK_EMPTY
    if too_few_to_deal(position):
        return Reason.TOO_FEW_TO_DEAL
    return None if all(position.columns) else Reason.DEAL_NEEDS_FULL_COLUMNS

"""Whether a move is legal, and if not, which rule forbids it."""

from .cards import Pile
from .effects import apply
from .game import HOME, STOCK, WASTE, Carry, Stock
from .limits import fills_gap, liftable, room_to_move, source_pile, too_few_to_deal
from .notation import DEAL, Move
from .position import Position
from .refusals import Reason, Refused


def play(position: Position, move: Move | str) -> Position:
    """The position after a move. Raises `UnreadableMove` or `Refused`."""
    if isinstance(move, str):
        move = Move.parse(move)
    check(position, move)
    return apply(position, move)


def check(position: Position, move: Move) -> None:
    """Raise `Refused` unless the move is legal."""
    if position.won:
        raise Refused(Reason.GAME_WON)
    if move == DEAL:
        _check_deal(position)
        return
    source = source_pile(position, move)
    cards = _pick_up(position, source, move)
    if move.target == HOME:
        _check_home(position, cards)
    elif move.target in position.game.column_names:
        _check_carry(position, source, cards)
        _check_column(position, cards, position[move.target])
    elif move.target not in position.game.cell_names or source in position.game.foundation_suits:
        raise Refused(Reason.PILE_TAKES_NO_CARDS)
    elif len(cards) > 1 or position[move.target]:
        raise Refused(Reason.CELL_HOLDS_ONE)


def _pick_up(position: Position, source: str, move: Move) -> Pile:
    game = position.game
    if source not in game.pile_index or (move.target != HOME and move.target not in game.pile_index):
        raise Refused(Reason.NO_SUCH_PILE)
    from_home = source in game.foundation_suits
    if from_home and not game.take_back:
        raise Refused(Reason.NO_TAKING_BACK)
    if source == move.target or (from_home and move.target == HOME):
        raise Refused(Reason.SAME_PILE)
    pile = position[source]
    if not 1 <= move.size <= len(pile):
        raise Refused(Reason.NOT_ENOUGH_CARDS)
    if source == STOCK or move.size > len(pile) - position.face_down(source):
        raise Refused(Reason.FACE_DOWN)
    if move.size > 1 and source not in game.column_names:
        raise Refused(Reason.ONE_CARD_ONLY)
    return pile[-move.size :]


def _check_carry(position: Position, source: str, cards: Pile) -> None:
    if len(cards) > 1 and len(cards) > liftable(position, position.game.pile_index[source]):
        raise Refused(Reason.ONE_CARD_ONLY if position.game.carry is Carry.ONE_CARD else Reason.NOT_A_RUN)


def _check_column(position: Position, cards: Pile, column: Pile) -> None:
    lead, build = cards[0], position.game.build
    if not column:
        if not fills_gap(position, lead):
            raise Refused(Reason.GAP_NEEDS_KING, lead)
    elif not build.ranks_fit(lead, column[-1]):
        raise Refused(Reason.WRONG_RANK, lead, column[-1])
    elif not build.suits_fit(lead, column[-1]):
        raise Refused(Reason.WRONG_SUIT, lead, column[-1])
    if len(cards) > (room := room_to_move(position, to_empty_column=not column)):
        raise Refused(Reason.RUN_TOO_LONG, lead, limit=room)


def _check_home(position: Position, cards: Pile) -> None:
    if position.game.whole_runs_home:
        raise Refused(Reason.HOME_WHOLE_RUNS_ONLY)
    if len(cards) > 1:
        raise Refused(Reason.HOME_ONE_AT_A_TIME)
    if not position.foundation_for(cards[0]):
        raise Refused(Reason.HOME_OUT_OF_ORDER, cards[0])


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

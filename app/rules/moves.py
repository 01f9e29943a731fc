"""Listing the legal moves."""

from collections.abc import Iterator, Sequence

from .cards import RANKS, Card
from .game import HOME, WASTE, Stock
from .judge import why_no_deal
from .limits import fills_gap, liftable, room_to_move
from .notation import DEAL, Move
from .position import Position


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, once each."""
    moves = dict.fromkeys(move for led in moves_by_card(position).values() for move in led)
    return [*moves] if why_no_deal(position) else [*moves, DEAL]


def moves_by_card(position: Position) -> dict[Card, list[Move]]:
    """The legal moves under the card that leads each. `deal` has no such card and is left out."""
    if position.won:
        return {}
    game = position.game
    takers: dict[str, list[str]] = {}
    gaps = []
    for name, column in zip(game.column_names, position.piles, strict=False):
        if not column:
            gaps.append(name)
            continue
        for code in game.build.takes[column[-1].code]:
            takers.setdefault(code, []).append(name)
    wanted_home = () if game.whole_runs_home else _wanted_home(position)
    free_cells = [name for name in game.cell_names if not position[name]]
    room = room_to_move(position, to_empty_column=False)
    room_in_gap = room_to_move(position, to_empty_column=True) if gaps else 0

    found = {}
    for source, size, card in _liftable_cards(position):
        targets = []
        loose = size == 1 and source[0] != HOME
        if loose and card.code in wanted_home:
            targets.append(HOME)
        if size <= room and card.code in takers:
            targets += takers[card.code]
        if size <= room_in_gap and fills_gap(position, card):
            targets += gaps
        if loose:
            targets += free_cells
        if targets and (moves := [Move(source, target, size) for target in targets if target != source]):
            found[card] = moves
    return found


def sensible_moves(position: Position, moves: Sequence[Move]) -> list[Move]:
    """Of one card's legal moves, those that a player could mean, with no two that come to the same thing.

    Left out: taking back from a foundation, a second empty column or cell, shifting a whole column or a cell's card
    to its like, and a cell while the card has somewhere better to go.
    """
    source, _, size = moves[0]
    if source[0] == HOME:
        return []
    columns, cells = position.game.column_names, position.game.cell_names
    useful = [move for move in moves if move.target == HOME or (move.target in columns and position[move.target])]
    whole_column = source in columns and size == len(position[source])
    to_gap = [move for move in moves if move.target in columns and move not in useful and not whole_column]
    to_cell = [move for move in moves if move.target in cells and source not in cells and not useful]
    return useful + to_gap[:1] + to_cell[:1]


def _wanted_home(position: Position) -> set[str]:
    heights = map(len, position.foundations)
    suits = position.game.foundation_suits.values()
    return {RANKS[height : height + 1] + suit for height, suit in zip(heights, suits, strict=True)}


def _liftable_cards(position: Position) -> Iterator[tuple[str, int, Card]]:
    """Each card that can be picked up: its pile in notation, the number of cards lifted with it, and the card."""
    game = position.game
    for index, name in enumerate(game.column_names):
        column = position.piles[index]
        for size in range(1, liftable(position, index) + 1):
            yield name, size, column[-size]
    for name in (*game.cell_names, WASTE) if game.stock is Stock.TO_WASTE else game.cell_names:
        if pile := position[name]:
            yield name, 1, pile[-1]
    if game.take_back:
        for pile in filter(None, position.foundations):
            yield HOME + pile[-1].suit, 1, pile[-1]

"""Playing out a game that needs no more decisions."""

from collections.abc import Iterator

from .cards import DECK
from .effects import apply
from .game import HOME, STOCK, WASTE, Stock
from .limits import liftable
from .moves import moves_by_card
from .notation import DEAL, Move
from .position import Position


def finishing_moves(position: Position) -> list[Move] | None:
    """The moves that win by only sending cards home and drawing, or None if that is not enough.

    Where whole runs go home, joining a run to the next card of its suit counts as sending it there.
    """
    if position.won:
        return None
    if position.game.whole_runs_home:
        return _join_runs(position)
    return _send_home(position, set()) if _lie_in_order(position) else None


def can_finish(position: Position) -> bool:
    """Whether `finishing_moves` would give a line, but quicker."""
    game = position.game
    if game.whole_runs_home or game.pack != DECK or game.draw > 1 or game.stock is Stock.TO_COLUMNS:
        return finishing_moves(position) is not None
    return not position.won and _lie_in_order(position)


def _lie_in_order(position: Position) -> bool:
    """Whether every card would get home if all the talon were in reach and twins never competed."""
    game = position.game
    home = dict.fromkeys(game.suits, 0)
    for suit, foundation in zip(game.foundation_suits.values(), position.foundations, strict=True):
        home[suit] = max(home[suit], len(foundation))
    piles = [list(pile) for pile in position.piles[: game.columns + game.cells]]
    piles += [[card] for pile in position.piles[len(piles) : -len(game.foundation_suits)] for card in pile]
    moved = True
    while moved:
        moved = False
        for pile in piles:
            while pile and pile[-1].rank <= home[pile[-1].suit] + 1:
                card, moved = pile.pop(), True
                home[card.suit] = max(home[card.suit], card.rank)
    return not any(piles)


def _send_home(position: Position, tried: set[Position]) -> list[Move] | None:
    line: list[Move] = []
    while not position.won:
        if position in tried:
            return None
        tried.add(position)
        choices = _next_home(position)
        # Twin cards may compete for one foundation, and then either could be the one that has to go first.
        for rival in choices[1:]:
            if (rest := _send_home(apply(position, rival), tried)) is not None:
                return [*line, rival, *rest]
        if not choices and position.game.stock is not Stock.TO_WASTE:
            return None
        line.append(choices[0] if choices else DEAL)
        position = apply(position, line[-1])
    return line


def _next_home(position: Position) -> list[Move]:
    """The move that sends the lowest card home, and its twin's if they compete. Uncontested cards go first."""
    game = position.game
    sources = (*game.column_names, *game.cell_names, *([WASTE] if game.stock is Stock.TO_WASTE else []))
    ready: dict[tuple[int, str], list[Move]] = {}
    for name in sources:
        if (pile := position[name]) and position.foundation_for(pile[-1]):
            ready.setdefault((pile[-1].rank, pile[-1].suit), []).append(Move(name, HOME))
    for (rank, suit), moves in sorted(ready.items()):
        heights = [len(position[name]) for name, of_suit in game.foundation_suits.items() if of_suit == suit]
        if min(heights) >= rank - 1:
            return moves[:1]
    return [move for _, moves in sorted(ready.items()) for move in moves]


def _join_runs(position: Position) -> list[Move] | None:
    if any(position.hidden) or (position.game.stock is not Stock.NONE and position[STOCK]):
        return None
    line = []
    while not position.won:
        move = next(_joins(position), None)
        if move is None:
            return None
        line.append(move)
        position = apply(position, move)
    return line


def _joins(position: Position) -> Iterator[Move]:
    for card, moves in moves_by_card(position).items():
        for move in moves:
            onto = position[move.target][-1:]
            whole = move.size == liftable(position, position.game.pile_index[move.source])
            if whole and onto and onto[0].suit == card.suit and onto[0].rank == card.rank + 1:
                yield move

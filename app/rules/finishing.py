"""Playing out a game that needs no more decisions."""

from collections.abc import Callable, Iterator

from .cards import DECK, KING
from .judge import play_unchecked
from .mechanics import FoundationRule, UpFromDealtRank, UpInSuit, WholeRuns
from .mechanics.building import DOWN_IN_SUIT
from .moves import moves_by_card
from .notation import DEAL, Move
from .piles import HOME, PileKind
from .position import Position


def finishing_moves(position: Position) -> list[Move] | None:
    """The moves that win by only sending cards home and drawing, or None if that is not enough.

    Where whole runs go home, joining a run to the next card of its suit counts as sending it there.
    """
    finisher = _FINISHERS.get(type(position.game.foundation_rule))
    if finisher is None or position.won:
        return None
    return finisher(position)


def can_finish(position: Position) -> bool:
    """Whether `finishing_moves` would give a line, but quicker."""
    game = position.game
    # These are the two things that `_lie_in_order` takes for granted.
    if type(game.foundation_rule) is UpInSuit and game.pack == DECK and game.stock_rule.keeps_cards_in_reach:
        return not position.won and not _has_card_over_lower_one(position) and _lie_in_order(position)
    return finishing_moves(position) is not None


def _has_card_over_lower_one(position: Position) -> bool:
    """Whether a column has a card above a lower one of its suit. Nearly every position has, and it is soon found."""
    for column in position.piles[: position.game.columns]:
        rank_beneath: dict[str, int] = {}
        for card in column:
            if card.rank > rank_beneath.get(card.suit, KING):
                return True
            rank_beneath[card.suit] = card.rank
    return False


def _send_cards_home(position: Position) -> list[Move] | None:
    return _search_homeward(position, set()) if _lie_in_order(position) else None


def _lie_in_order(position: Position) -> bool:
    """Whether every card would get home if the stock, waste and reserve were all in reach and twins never competed."""
    game = position.game
    height = dict.fromkeys(game.suits, 0)
    for suit, foundation in zip(game.foundation_suits.values(), position.foundations, strict=True):
        height[suit] = max(height[suit], len(foundation))
    first_rank = _first_rank(position)

    stacks = [list(pile) for pile in position.piles[: game.cell_span.stop]]
    other_piles = position.piles[game.cell_span.stop : game.foundation_span.start]
    stacks += [[card] for pile in other_piles for card in pile]

    any_moved = True
    while any_moved:
        any_moved = False
        for stack in stacks:
            while stack and (cards_before := (stack[-1].rank - first_rank) % KING) <= height[stack[-1].suit]:
                suit = stack.pop().suit
                height[suit] = max(height[suit], cards_before + 1)
                any_moved = True
    return not any(stacks)


def _first_rank(position: Position) -> int:
    foundations = position.game.foundation_rule
    assert isinstance(foundations, UpInSuit)
    return foundations.first_rank(position)


def _search_homeward(position: Position, tried: set[Position]) -> list[Move] | None:
    line: list[Move] = []
    while not position.won:
        if position in tried:
            return None
        tried.add(position)
        choices = _next_moves_home(position)
        # Twin cards may compete for one foundation, and then either could be the one that has to go first.
        for rival in choices[1:]:
            rest = _search_homeward(play_unchecked(position, rival), tried)
            if rest is not None:
                return [*line, rival, *rest]
        if not choices and not position.game.stock_rule.cycles:
            return None
        move = choices[0] if choices else DEAL
        line.append(move)
        position = play_unchecked(position, move)
    return line


def _next_moves_home(position: Position) -> list[Move]:
    """The move that sends home the lowest card for which no twin competes. If there is none, every move home."""
    game = position.game
    ready: dict[tuple[int, str], list[Move]] = {}
    for source in game.piles_of(PileKind.COLUMN, PileKind.CELL, PileKind.RESERVE, PileKind.WASTE):
        pile = position.piles[source.index]
        if pile and position.foundation_for(pile[-1]):
            cards_before = (pile[-1].rank - _first_rank(position)) % KING
            ready.setdefault((cards_before, pile[-1].suit), []).append(Move(source.name, HOME))

    lowest_first = sorted(ready.items())
    for (cards_before, suit), moves in lowest_first:
        if all(len(position[name]) >= cards_before for name, _ in game.homes[suit]):
            return moves[:1]
    return [move for _, moves in lowest_first for move in moves]


def _join_runs(position: Position) -> list[Move] | None:
    if any(position.hidden):
        return None
    if any(position[stock.name] for stock in position.game.piles_of(PileKind.STOCK)):
        return None
    line = []
    while not position.won:
        move = next(_joining_moves(position), None)
        if move is None:
            return None
        line.append(move)
        position = play_unchecked(position, move)
    return line


def _joining_moves(position: Position) -> Iterator[Move]:
    """The moves that put a column's whole last run on the next higher card of its suit."""
    game = position.game
    for card, moves in moves_by_card(position).items():
        for move in moves:
            if game.kinds[move.source] is not PileKind.COLUMN or not position[move.target]:
                continue
            onto = position[move.target][-1]
            longest = DOWN_IN_SUIT.run_length(position.face_up(game.pile_index[move.source]))
            if move.size == longest and onto.suit == card.suit and onto.rank == card.rank + 1:
                yield move


# A game whose foundations follow any other rule is never offered Finish.
_FINISHERS: dict[type[FoundationRule], Callable[[Position], list[Move] | None]] = {
    UpInSuit: _send_cards_home,
    UpFromDealtRank: _send_cards_home,
    WholeRuns: _join_runs,
}

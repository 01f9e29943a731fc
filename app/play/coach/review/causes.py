"""Why a position is lost, where that can be put as a card that can never be reached."""

from collections.abc import Iterator, Set
from itertools import chain, pairwise

from ....rules import Card, PileKind, Position, legal_moves
from ....rules.cards import KING
from ....rules.judge import play_unchecked
from ....rules.mechanics import Pairs, Places, TableauCleared
from ....solver import Cancellation
from ....solver.deadlock import stuck_cards
from ...session.blockage import Blockage

# The rules core goes through these one by one, which takes about a tenth of a second.
MOST_POSITIONS = 400


def blockage_in(position: Position, cancellation: Cancellation) -> Blockage | None:
    """The position must be lost. Of several blockages, the one over the lowest card tells most."""
    if unpaired := next(_cards_without_partner(position), None):
        return Blockage(None, unpaired, (), lacks_partner=True)
    covered = _under_stuck_cards(position) | _never_uncovered(position, cancellation)
    blockages = chain(_blockages(position, covered), _blockages_of_places(position, covered))
    return min(blockages, key=_lowest_first, default=None)


def _cards_without_partner(position: Position) -> Iterator[Card]:
    """Two cards can never be paired if one must go before the other is free."""
    pairs = position.game.foundation_rule
    places = position.game.tableau
    if (
        not isinstance(pairs, Pairs)
        or not isinstance(places, Places)
        or not isinstance(position.game.goal, TableauCleared)
    ):
        return
    pile_of = {card: pile.name for pile in pairs.other_targets(position.game) for card in position[pile.name]}

    def are_apart(one: str, other: str) -> bool:
        return other not in places.all_over.get(one, ()) and one not in places.all_over.get(other, ())

    for index, name in enumerate(position.game.column_names):
        for card in position.face_up(index):
            partners = [other for other in pile_of if other.code in pairs.partners[card.code]]
            if not position.foundation_for(card) and not any(are_apart(name, pile_of[each]) for each in partners):
                yield card


def _under_stuck_cards(position: Position) -> set[Card]:
    stuck = stuck_cards(position)
    return {card for column in position.columns for card, cover in pairwise(column) if cover in stuck}


def _never_uncovered(start: Position, cancellation: Cancellation) -> set[Card]:
    """By going through every position that can be reached. If those are too many, nothing is proven."""
    covered = _covered_cards(start)
    met = {without_order(start)}
    waiting = [start]
    while waiting and covered:
        if len(met) > MOST_POSITIONS or cancellation.cancelled:
            return set()
        position = waiting.pop()
        covered &= _covered_cards(position)
        for move in legal_moves(position):
            after = play_unchecked(position, move)
            if (key := without_order(after)) not in met:
                met.add(key)
                waiting.append(after)
    return covered


def _covered_cards(position: Position) -> set[Card]:
    cards: set[Card] = set()
    for pile, column in zip(position.game.piles.values(), position.columns, strict=False):
        cards.update(column[:-1] if pile.rule.is_free(position, pile) else column)
    return cards


def without_order(position: Position) -> object:
    """It makes no difference which cell holds a card, or which column holds a pile once no row is left to deal."""
    game = position.game
    has_rows_to_deal = any(position[stock.name] for stock in game.piles_of(PileKind.STOCK)) and not game.deal_is_a_draw
    columns = tuple(zip(position.columns, position.hidden, strict=True))
    others = position.piles[game.cell_span.stop :]
    return columns if has_rows_to_deal else frozenset(columns), frozenset(position.cells), others, position.redeals


def _blockages(position: Position, covered: Set[Card]) -> Iterator[Blockage]:
    """A card that lies in order under the next is left out, since that is seldom what is wrong."""
    tableau = position.game.tableau
    face_up = [card for index in range(position.game.columns) for card in position.face_up(index)]
    for number, column in enumerate(position.columns):
        for index, (card, cover) in enumerate(pairwise(column)):
            is_in_order = card in face_up and tableau.fits(cover, (card,))
            if card not in covered or cover not in face_up or is_in_order:
                continue
            can_be_lifted = len(column) - index - 1 in tableau.liftable_sizes(position, number)
            blocker = cover if can_be_lifted else next(each for each in column[index:] if each not in covered)
            lies_on = column[column.index(blocker) - 1]
            places = tuple(each for each in face_up if each != lies_on and tableau.fits(blocker, (each,)))
            yield Blockage(card if card in face_up else None, blocker, places)


def _blockages_of_places(position: Position, covered: set[Card]) -> Iterator[Blockage]:
    """A place that is never free is blocked for certain by a card that is its only cover."""
    for pile in position.game.piles_of(PileKind.PLACE):
        covers = [name for name in pile.rule.covering(pile) if position[name]]
        if len(covers) == 1 and covered.issuperset(position[pile.name]) and not position.face_down(covers[0]):
            buried = None if position.face_down(pile.name) else position[pile.name][0]
            yield Blockage(buried, position[covers[0]][0], ())


def _lowest_first(blockage: Blockage) -> tuple[int, int]:
    return blockage.buried.rank if blockage.buried else KING + 1, -len(blockage.places)

"""What the editor's page is told about each pile. Its script knows no rules, and the reader judges what it sends."""

from typing import NamedTuple

from ...rules import Game, PileKind, PileSpec, View
from ...rules.boards.readings import opening_heights
from ...rules.boards.writer import write_pile
from ...rules.mechanics import Places, UpFromDealtRank, WholeRuns
from ...rules.setup_checks import any_opening, capacity, has_foundation_runs


class EditedPile(NamedTuple):
    spec: PileSpec
    # What it holds at first, as a board's text has it.
    cards: str
    # How many cards the deal gives it, and how many it can hold.
    dealt: int
    capacity: int
    # How many of a stock's cards must be known.
    showing: int
    # For a foundation, which other cards come along with one that is put there: those "below" it, or its whole "suit".
    brings: str
    # For a place, its row from 1 and its distance from the left edge in halves of a card.
    spot: tuple[int, int] | None


def edited_piles(game: Game, start: View | None) -> list[EditedPile]:
    """Without a start, the piles hold only what is the same in every deal."""
    opening = any_opening(game)
    view = start or _bare_opening(game)
    heights = dict(zip(game.column_names, opening_heights(game), strict=True))
    spots = game.tableau.spots if isinstance(game.tableau, Places) else {}
    piles = []
    for name, pile in game.piles.items():
        is_stock = pile.kind is PileKind.STOCK
        # The editor fills a stock up with unknown cards by itself.
        cards = [card for card in reversed(view[name]) if card] if is_stock else view[name]
        face_down = view.hidden[pile.index] if name in heights else 0
        piles.append(
            EditedPile(
                spec=pile,
                cards=write_pile(cards, face_down),
                dealt=heights.get(name, min(1, len(opening[name])) if pile.suit else len(opening[name])),
                capacity=capacity(game, name),
                showing=game.stock_rule.stock_cards_showing if is_stock else 0,
                brings=_brought_along(game) if pile.kind is PileKind.FOUNDATION else "",
                spot=(spots[name][0] + 1, spots[name][1]) if name in spots else None,
            )
        )
    return piles


def _bare_opening(game: Game) -> View:
    opening = any_opening(game)
    piles = [
        opening[name][:1]
        if pile.kind is PileKind.FOUNDATION and game.starts_with_fixed_cards_home
        else (None,) * opening.face_down_in(pile)
        for name, pile in game.piles.items()
    ]
    return View(game, tuple(piles), opening.hidden)


def _brought_along(game: Game) -> str:
    if not has_foundation_runs(game) or isinstance(game.foundation_rule, UpFromDealtRank):
        return ""
    return "suit" if isinstance(game.foundation_rule, WholeRuns) else "below"

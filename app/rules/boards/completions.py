"""Where the cards that a text leaves out could lie. Such a position is only offered, and never taken for granted."""

from ..cards import ACE, CARDS, KING, card_text
from ..game import Game
from ..mechanics import BuildOnWaste, UpFromDealtRank
from ..piles import STOCK, WASTE
from ..setup_checks import any_opening, has_foundation_runs, run_from
from .words import Word, unknown_cards, unwritten_cards

Piles = dict[str, list[Word]]


def with_unknown_stock(game: Game, piles: Piles, size: int) -> Piles | None:
    """It is None unless the game has a stock that the text does not give, and that could be this large."""
    could_hold_them = STOCK in game.piles and STOCK not in piles and 0 < size <= len(any_opening(game)[STOCK])
    return piles | {STOCK: unknown_cards(size)} if could_hold_them else None


def with_cards_gone(game: Game, piles: Piles, missing: list[str]) -> Piles | None:
    """The piles with these cards at home or cleared away, if that is where they all could be."""
    names = game.pile_names[game.foundation_span]
    if not has_foundation_runs(game):
        name = WASTE if isinstance(game.stock_rule, BuildOnWaste) else names[0]
        # Where cards are built on that pile, its top card matters and must be written.
        lacks_top_card = any_opening(game)[name] and name not in piles
        return None if lacks_top_card else piles | {name: unwritten_cards(missing) + piles.get(name, [])}
    if isinstance(game.foundation_rule, UpFromDealtRank):
        return None
    completed = dict(piles)
    for name in names:
        pile = list(completed.get(name, []))
        suit = game.piles[name].suit or (CARDS[missing[0]].suit if missing and not pile else "")
        for code in run_from(card_text(ACE, suit), KING)[len(pile) :] if suit else ():
            if code not in missing:
                break
            missing.remove(code)
            pile += unwritten_cards([code])
        completed[name] = pile
    return None if missing else completed

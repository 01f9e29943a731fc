"""A position as text that Kabal reads back, and that fc-solve reads in the games that it knows."""

from collections.abc import Iterable

from ..cards import Card
from ..mechanics import UpFromDealtRank
from ..piles import RESERVE, STOCK, WASTE
from ..position import Position
from ..setup_checks import has_foundation_runs
from ..view import View

UNKNOWN = "??"
# The order in which fc-solve prints the foundations.
_SUITS = "HCDS"


def write_board(cards: View | Position) -> str:
    game = cards.game
    lines = _foundation_lines(cards)
    if game.cell_names:
        lines.append(f"Freecells: {' '.join(write_pile(cards[name]) or '-' for name in game.cell_names)}")
    # The stock is written in the order of drawing.
    for label, name, step in (("Reserve", RESERVE, 1), ("Talon", STOCK, -1), ("Waste", WASTE, 1)):
        if name in game.piles and cards[name]:
            lines.append(f"{label}: {write_pile(cards[name][::step])}")
    if cards.redeals:
        lines.append(f"Redeals: {cards.redeals}")
    lines += [f": {write_pile(cards[name], down)}" for name, down in zip(game.column_names, cards.hidden, strict=True)]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def write_pile(pile: Iterable[Card | None], face_down: int = 0) -> str:
    codes = [card.code if card else UNKNOWN for card in pile]
    return " ".join(f"<{code}>" if index < face_down else code for index, code in enumerate(codes))


def _foundation_lines(cards: View | Position) -> list[str]:
    game = cards.game
    filled = {name: cards[name] for name in game.pile_names[game.foundation_span] if cards[name]}
    if not has_foundation_runs(game):
        return [f"Foundations: {write_pile(pile)}" for pile in filled.values()]
    if game.decks > 1 or isinstance(game.foundation_rule, UpFromDealtRank):
        # A height alone would not say which of a suit's foundations is meant, or where it began.
        return [f"{name}: {write_pile(pile)}" for name, pile in filled.items()]
    tops = {pile[-1].suit: pile[-1].code[0] for pile in filled.values() if pile[-1]}
    # Whole runs lie in the order in which they were finished.
    suits = _SUITS if all(game.homes.values()) else dict.fromkeys([*tops, *_SUITS])
    return [f"Foundations: {' '.join(f'{suit}-{tops.get(suit, 0)}' for suit in suits)}"]

"""Naming the cards that block one another for good. `c/pruning/deadlock.c` has the proof."""

from itertools import compress

from ..rules import Card, Position
from .native.encoding import encode_position, encode_rules
from .native.known_rules import is_supported
from .native.library import ffi, library
from .pruning import pruning_for_game


def stuck_cards(position: Position) -> set[Card]:
    """The cards that can never leave what they lie on, as far as that is proven without a search."""
    game = position.game
    if not is_supported(game) or "deadlock" not in pruning_for_game(game):
        return set()
    cards = [card for column in position.columns for card in column]
    is_stuck = ffi.new("bool[]", len(cards))
    library().kabal_find_stuck_cards(encode_rules(game), encode_position(position), is_stuck)
    return set(compress(cards, is_stuck))

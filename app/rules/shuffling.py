"""From a deal number to the order of the pack. A number means the same cards for ever: never change these results."""

import random
from collections.abc import Callable

from .cards import DECK, Pile
from .deal_numbers import LAST_DEAL, BadDealNumber, DealFault
from .game import Game

# Given a number of choices, a picker returns the index of one.
Picker = Callable[[int], int]


def shuffled(game: Game, number: int) -> Pile:
    """The pack for a deal, with the first card to be dealt last. It is a Fisher-Yates shuffle."""
    if not 1 <= number <= LAST_DEAL:
        raise BadDealNumber(str(number), DealFault.OUT_OF_RANGE)
    cards = list(game.pack)
    if number < game.microsoft_deals_below:
        pick = _microsoft_picker(number)
        if len(cards) == len(DECK):
            # Microsoft's deck starts with the four aces, in the order clubs, diamonds, hearts, spades.
            cards.sort(key=lambda card: (card.rank, card.suit))
    else:
        pick = _mersenne_twister_picker(number)
    for last in range(len(cards) - 1, 0, -1):
        other = pick(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def _mersenne_twister_picker(number: int) -> Picker:
    # Of the random module, only random() is promised to give the same numbers in every Python.
    source = random.Random(number)
    return lambda choices: int(source.random() * choices)


def _microsoft_picker(number: int) -> Picker:
    """The linear congruential generator of Microsoft's FreeCell, with PySolFC's extension to numbers below 2^33."""
    state = number % 2**32

    def pick(choices: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**33
        high_bits = state >> 16
        if number >= 2**32:
            value = (high_bits & 0xFFFF) + 1
        elif number >= 2**31:
            value = (high_bits & 0x7FFF) | 0x8000
        else:
            value = high_bits & 0x7FFF
        return value % choices

    return pick

"""From a deal number to its cards. A number means the same cards for ever: never change these results."""

import random
from collections.abc import Callable

from .cards import ACE, DECK, Card, Pile
from .deal_numbers import LAST_DEAL, BadDealNumber, DealFault
from .game import STOCK, Game
from .position import Position


def shuffled(game: Game, number: int) -> Pile:
    """The pack for a deal, with the first card to be dealt last."""
    if not 1 <= number <= LAST_DEAL:
        raise BadDealNumber(str(number), DealFault.OUT_OF_RANGE)
    cards = list(game.pack)
    if number < game.microsoft_deals_below:
        pick = _microsoft_picker(number)
        if len(cards) == len(DECK):
            cards.sort(key=lambda card: (card.rank, card.suit))
    else:
        pick = _twister_picker(number)
    for last in range(len(cards) - 1, 0, -1):
        other = pick(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def deal(game: Game, number: int) -> Position:
    """The opening position of a deal."""
    cards = list(shuffled(game, number))
    piles: dict[str, list[Card]] = {name: [] for name in game.pile_names}
    if game.aces_home:
        for name, suit in game.foundation_suits.items():
            ace = next(card for card in cards if card.rank == ACE and card.suit == suit)
            cards.remove(ace)
            piles[name].append(ace)
    hidden = [0] * game.columns
    for row in game.rows:
        for column in row.columns:
            piles[f"t{column}"].append(cards.pop())
            hidden[column - 1] += not row.face_up
    piles[STOCK] = cards
    return Position(game, tuple(tuple(piles[name]) for name in game.pile_names), tuple(hidden))


def _twister_picker(number: int) -> Callable[[int], int]:
    # Of the random module, only random() is promised to give the same numbers in every Python.
    source = random.Random(number)
    return lambda choices: int(source.random() * choices)


def _microsoft_picker(number: int) -> Callable[[int], int]:
    state = number % 2**32

    def pick(choices: int) -> int:
        nonlocal state
        state = (214013 * state + 2531011) % 2**33
        if number >= 2**32:
            return (((state >> 16) & 0xFFFF) + 1) % choices
        return (((state >> 16) & 0x7FFF) | (0x8000 if number >= 2**31 else 0)) % choices

    return pick

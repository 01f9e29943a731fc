"""Cards and their text form."""

from typing import Self

RANKS = "A23456789TJQK"
SUITS = "CSHD"
RED_SUITS = "HD"
ACE = 1
KING = 13
MOST_COPIES = 8


class Card(str):
    """One physical card, equal to its text: `7C`, or `7C/2` for the second such card in a larger pack."""

    __slots__ = ("code", "rank", "red", "suit")
    # Rank and suit without the copy, such as `7C`. Two cards with one code are twins.
    code: str
    rank: int
    red: bool
    suit: str

    def __new__(cls, text: str) -> Self:
        if text not in _TEXTS:
            raise ValueError(f"{text!r} is not a card")
        card = super().__new__(cls, text)
        card.code = text.partition("/")[0]
        card.rank = RANKS.index(card.code[0]) + 1
        card.suit = card.code[1]
        card.red = card.suit in RED_SUITS
        return card


def card_text(rank: int, suit: str, copy: int = 1) -> str:
    return f"{RANKS[rank - 1]}{suit}" + (f"/{copy}" if copy > 1 else "")


_TEXTS = dict.fromkeys(
    card_text(rank, suit, copy) for copy in range(1, MOST_COPIES + 1) for suit in SUITS for rank in range(ACE, KING + 1)
)
CARDS = {text: Card(text) for text in _TEXTS}
DECK = tuple(CARDS.values())[: len(SUITS) * KING]

Pile = tuple[Card, ...]

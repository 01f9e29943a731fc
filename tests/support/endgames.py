"""Positions with only the high cards left."""

from app.rules import Position


def endgame(game, piles):
    """The piles given as text, with every other card on the foundations."""
    table = Position.parse(game, piles)
    left = [card for card in game.pack if not any(card in pile for pile in table.piles)]
    foundations = []
    for suit in game.foundation_suits.values():
        pile = []
        for card in [card for card in left if card.suit == suit]:
            if card.rank == len(pile) + 1:
                pile.append(card)
                left.remove(card)
        foundations.append(tuple(pile))
    assert not left, left
    return Position(game, (*table.piles[: -len(foundations)], *foundations), table.hidden)

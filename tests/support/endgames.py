"""Positions with only the high cards left."""

from dataclasses import replace
from itertools import pairwise

from app.rules import Position, Row
from app.rules.cards import KING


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


def random_endgame(game, chance, cards):
    """About so many cards, dealt at random over the columns, the cells and the talon."""
    if game.whole_runs_home:
        runs = [game.pack[start : start + KING] for start in range(0, len(game.pack), KING)]
        chance.shuffle(runs)
        kept = 1 + (cards > KING)
        home = [*runs[kept:], *[()] * kept]
        # In pieces, since a wholly shuffled run would make too large a search.
        pieces = [
            run[::-1][start:end]
            for run in runs[:kept]
            for start, end in pairwise([0, *sorted(chance.sample(range(1, KING), 4)), KING])
        ]
    else:
        heights = [KING] * len(game.foundation_suits)
        for _ in range(cards):
            heights[chance.choice([index for index, height in enumerate(heights) if height])] -= 1
        suits = list(game.foundation_suits.values())
        runs = [
            [card for card in game.pack if card.suit == suit][KING * suits[:index].count(suit) :][:KING]
            for index, suit in enumerate(suits)
        ]
        home = [tuple(run[:height]) for run, height in zip(runs, heights, strict=True)]
        pieces = [(card,) for run, height in zip(runs, heights, strict=True) for card in run[height:]]
    chance.shuffle(pieces)
    piles = dict.fromkeys(game.pile_names, ())
    places = [*game.column_names * 2, *game.cell_names, *[name for name in "sssww" if name in piles]]
    for piece in pieces:
        name = chance.choice([name for name in places if not (name[0] == "c" and piles[name])])
        piles[name] += piece
    hides = any(not row.face_up for row in game.rows)
    hidden = [max(0, len(piles[name]) - chance.choice([1, 1, 1, 3])) * hides for name in game.column_names]
    return Position(game, (*list(piles.values())[: -len(home)], *home), tuple(hidden))


def narrowed(game, columns):
    """The same rules on fewer columns and at most one cell, where a few cards are enough to lose."""
    rows = (Row([1] * (len(game.pack) - 4 * game.aces_home), face_up=all(row.face_up for row in game.rows)),)
    return replace(game, columns=columns, rows=rows, cells=min(game.cells, 1))

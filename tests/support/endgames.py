"""Positions with only the high cards left."""

from dataclasses import replace
from itertools import pairwise

from app.rules import PileKind, Position, Row
from app.rules.cards import KING
from app.rules.mechanics import WholeRuns


def endgame(game, piles):
    """The piles given as text, with every other card on the foundations."""
    table = Position.parse(game, piles)
    left = [card for card in game.pack if not any(card in pile for pile in table.piles)]
    foundations = {}
    for name, suit in game.foundation_suits.items():
        pile = []
        for card in [card for card in left if card.suit == suit]:
            if card.rank == len(pile) + 1:
                pile.append(card)
                left.remove(card)
        foundations[name] = tuple(pile)
    assert not left, left
    return table.with_piles(foundations)


def random_endgame(game, chance, cards):
    """About so many cards, dealt at random over the columns, the cells, the stock and the waste."""
    if isinstance(game.foundation_rule, WholeRuns):
        foundations, pieces = _break_up_runs(game, chance, cards)
    else:
        foundations, pieces = _take_cards_back(game, chance, cards)
    chance.shuffle(pieces)

    piles = dict.fromkeys(game.pile_names, ())
    piles.update(zip(game.foundation_suits, foundations, strict=True))
    # A pile that is listed more often gets more of the cards.
    places = [
        *game.piles_of(PileKind.COLUMN) * 2,
        *game.piles_of(PileKind.CELL),
        *game.piles_of(PileKind.STOCK) * 3,
        *game.piles_of(PileKind.WASTE) * 2,
    ]
    for piece in pieces:
        with_room = [place for place in places if place.kind is not PileKind.CELL or not piles[place.name]]
        piles[chance.choice(with_room).name] += piece

    hidden = []
    for name in game.column_names:
        face_up = chance.choice([1, 1, 1, 3])
        hidden.append(max(0, len(piles[name]) - face_up) if game.hides_cards else 0)
    return Position(game, tuple(piles.values()), tuple(hidden))


def _runs(game):
    """The pack as runs from ace to king."""
    return [game.pack[start : start + KING] for start in range(0, len(game.pack), KING)]


def _break_up_runs(game, chance, cards):
    """The foundations with one or two runs missing, and those runs in pieces. Single cards would take too long."""
    runs = _runs(game)
    chance.shuffle(runs)
    missing = 1 if cards <= KING else 2
    pieces = []
    for run in runs[:missing]:
        cuts = sorted(chance.sample(range(1, KING), 4))
        pieces += [run[::-1][start:end] for start, end in pairwise([0, *cuts, KING])]
    return runs[missing:] + [()] * missing, pieces


def _take_cards_back(game, chance, cards):
    """The foundations with so many of their top cards missing, and each of those cards as a piece."""
    unused_runs = _runs(game)
    runs = []
    for suit in game.foundation_suits.values():
        run = next(run for run in unused_runs if run[0].suit == suit)
        unused_runs.remove(run)
        runs.append(run)

    heights = [KING] * len(runs)
    for _ in range(cards):
        not_empty = [index for index, height in enumerate(heights) if height]
        heights[chance.choice(not_empty)] -= 1
    foundations = [run[:height] for run, height in zip(runs, heights, strict=True)]
    pieces = [(card,) for run, height in zip(runs, heights, strict=True) for card in run[height:]]
    return foundations, pieces


def narrowed(game, columns):
    """The same rules on fewer columns and at most one cell, where a few cards are enough to lose."""
    # Nobody plays this deal, but a game must have one that uses up its pack.
    cards = len(game.pack) - (len(game.foundation_suits) if game.aces_home else 0)
    rows = (Row([1] * cards, face_up=not game.hides_cards),)
    return replace(game, columns=columns, rows=rows, cells=min(game.cells, 1))

"""Real games with very long columns."""

import heapq
from itertools import chain, count

from app.rules import GAMES, History, legal_moves


def longest_column(history):
    return max(map(len, history.position.columns))


def pile_up(game, size):
    """A game with a column of at least `size` cards."""
    games = chain.from_iterable(_growing(game, deal) for deal in count(1))
    return next(history for history in games if longest_column(history) >= size)


def tallest(game, deals):
    """The game with the longest column that a short search of the first so many deals finds."""
    games = chain.from_iterable(_growing(game, deal) for deal in range(1, deals + 1))
    return max(games, key=longest_column)


def _growing(game, deal):
    """The games that a search meets which always goes on from the longest column so far."""
    queue, seen = [(0, 0, History.start(GAMES[game], deal))], set()
    while queue and len(seen) < 1500:
        history = heapq.heappop(queue)[2]
        for after in map(history.play, legal_moves(history.position)):
            if after.position not in seen:
                seen.add(after.position)
                heapq.heappush(queue, (-longest_column(after), len(seen), after))
                yield after

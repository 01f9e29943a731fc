"""Asking the solver about the ways in which the unseen cards could lie. Nothing here sees the way in which they do."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from typing import NamedTuple

from ...rules import Move, Position, View
from ...rules.judge import play_unchecked
from ...solver import Budget, Cancellation, Verdict
from ...solver.search import search

# For a game of one deck. Most layouts are decided well within this.
POSITIONS_PER_LAYOUT = 3000
# Setting a search up costs about as much as this many positions.
SETTING_UP = 250
FEWEST_DECIDED = 15

ODDS_LAYOUTS = 100
ODDS_POSITIONS = 90_000

# One choice is clearly better than another if it gains this share of its own wins, and if the gain is this many
# standard errors, so that chance is unlikely to explain it.
CLEAR_SHARE = 0.15
CLEAR_STANDARD_ERRORS = 2.3


def stand_in(view: View) -> Position:
    """Any one layout. It does for all that happens before a new card shows."""
    return view.filled_with(view.unseen_cards)


def layouts_of(view: View) -> Iterator[Position]:
    """One view always gives the same layouts. A shuffle is rotated, so each card comes to each place equally often."""
    chance = random.Random(0)
    cards = view.unseen_cards
    while True:
        chance.shuffle(cards)
        for turn in range(max(1, len(cards))):
            yield view.filled_with(cards[turn:] + cards[:turn])


class Sampler:
    """Solves layouts until a number of positions has been spent, so that it gives the same answer on any machine."""

    def __init__(self, positions: int, cancellation: Cancellation) -> None:
        self._positions_left = positions
        self._cancellation = cancellation

    def layouts(self, view: View, most: int) -> Iterator[Position]:
        for layout in islice(layouts_of(view), most):
            if self._positions_left <= 0 or self._cancellation.cancelled:
                return
            yield layout

    def verdict(self, layout: Position, moves: Sequence[Move] = ()) -> Verdict:
        """The moves must not depend on an unseen card."""
        budget = Budget(seconds=None, positions=POSITIONS_PER_LAYOUT * layout.game.decks)
        verdict, result = search(reduce(play_unchecked, moves, layout), budget, self._cancellation)
        self._positions_left -= result.positions + SETTING_UP
        return verdict


def odds_of(view: View, cancellation: Cancellation) -> int | None:
    """The percentage of layouts that hold a win, or None if too few were decided to tell."""
    sampler = Sampler(ODDS_POSITIONS * view.game.decks, cancellation)
    verdicts = [sampler.verdict(layout) for layout in sampler.layouts(view, ODDS_LAYOUTS)]
    decided = len(verdicts) - verdicts.count(Verdict.UNKNOWN)
    if not _are_enough(decided, len(verdicts)):
        return None
    return round(100 * verdicts.count(Verdict.WINNABLE) / decided)


class Comparison(NamedTuple):
    """Two choices in the same layouts, which are counted only where both were decided."""

    tried: int
    decided: int
    played_wins: int
    other_wins: int
    # The layouts in which just one of the two leaves a win.
    differing: int

    @property
    def is_reliable(self) -> bool:
        return _are_enough(self.decided, self.tried)

    @property
    def gain(self) -> int:
        return self.other_wins - self.played_wins

    @property
    def is_other_clearly_better(self) -> bool:
        least_gain = max(CLEAR_SHARE * self.other_wins, CLEAR_STANDARD_ERRORS * math.sqrt(self.differing), 1)
        return self.is_reliable and self.gain >= least_gain


def compare(
    view: View, played: Sequence[Move], others: Sequence[Sequence[Move]], sampler: Sampler, most_layouts: int
) -> list[Comparison]:
    """What was played against each of the other choices."""
    rows = [
        [sampler.verdict(layout, moves) for moves in (played, *others)]
        for layout in sampler.layouts(view, most_layouts)
    ]
    return [_comparison([(row[0], row[column]) for row in rows]) for column in range(1, len(others) + 1)]


def _comparison(pairs: list[tuple[Verdict, Verdict]]) -> Comparison:
    decided = [pair for pair in pairs if Verdict.UNKNOWN not in pair]
    return Comparison(
        tried=len(pairs),
        decided=len(decided),
        played_wins=sum(played is Verdict.WINNABLE for played, _ in decided),
        other_wins=sum(other is Verdict.WINNABLE for _, other in decided),
        differing=sum(played is not other for played, other in decided),
    )


def _are_enough(decided: int, tried: int) -> bool:
    """Where most layouts stay undecided, the rest are the easy ones and no fair sample."""
    return decided >= max(FEWEST_DECIDED, tried / 2)

"""Playing a deal towards positions in which a slip loses. The moves are chosen by chance, from a seed."""

import random
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import TypeVar

from ...rules import Game, Position, deal
from ...rules.judge import play_unchecked
from ...rules.safety import safe_moves
from ...solver import Cancellation, Verdict, solve
from ...solver.search import search
from ..coach.intents import Intent, Stride, stride_for
from ..coach.review.causes import without_order
from ..deals.dealer import LAST_RANDOM_DEAL
from .examination import FINDING_A_WIN, PROOF, single_stride, tempting_moves
from .progress import has_progressed

Item = TypeVar("Item")

# For each deck.
CARELESS_MOVES = 100
# Going round a trap ends after so many moves that gain nothing.
MOST_QUIET_MOVES = 25
# At most this share of the solver's win is played before the careless moves begin.
LONGEST_GOOD_START = 0.7


class Walk:
    def __init__(self, game: Game, seed: str, cancellation: Cancellation) -> None:
        self._game = game
        self._chance = random.Random(seed)
        self._cancellation = cancellation

    def tight_spots(self) -> Iterator[Position]:
        """Positions of one deal that can be won, each with a move that loses. The other moves get ever fewer."""
        start = self._good_start()
        slip = self._first_slip(self._careless_play(start)) if start else None
        if slip:
            yield from self._round_trap(slip.before, slip.intent)

    def _good_start(self) -> Position | None:
        opening = deal(self._game, 1 + self._below(LAST_RANDOM_DEAL))
        win = solve(opening, FINDING_A_WIN, self._cancellation).moves
        played = int(len(win) * LONGEST_GOOD_START * self._chance.random() ** 2)
        return reduce(play_unchecked, win[:played], opening) if win else None

    def _careless_play(self, position: Position) -> list[Stride]:
        strides: list[Stride] = []
        met = {position}
        for _ in range(CARELESS_MOVES * self._game.decks):
            choices = (single_stride(position, move) for move in self._shuffled(tempting_moves(position)))
            stride = next((each for each in choices if each.after not in met), None)
            if stride is None:
                break
            strides.append(stride)
            position = stride.after
            met.add(position)
        return strides

    def _first_slip(self, strides: list[Stride]) -> Stride | None:
        """The stride that lost the game, by bisection. There is none unless that is proven."""
        winnable, lost = -1, len(strides) - 1
        verdict = self._verdict(strides[lost]) if strides else Verdict.WINNABLE
        while verdict is not Verdict.WINNABLE and lost - winnable > 1:
            middle = (winnable + lost) // 2
            if (found := self._verdict(strides[middle])) is Verdict.WINNABLE:
                winnable = middle
            else:
                lost, verdict = middle, found
        return strides[lost] if verdict is Verdict.UNWINNABLE else None

    def _round_trap(self, position: Position, trap: Intent) -> Iterator[Position]:
        """Harmless moves are played off one by one, the gains first, for as long as the trap stays."""
        met = {without_order(position)}
        quiet_moves = 0
        while quiet_moves < MOST_QUIET_MOVES:
            safe = safe_moves(position)
            if not safe:
                yield position
            choices = (single_stride(position, move) for move in safe[:1] or self._shuffled(tempting_moves(position)))
            new = [stride for stride in choices if without_order(stride.after) not in met]
            new.sort(key=lambda stride: not has_progressed(stride.before, stride.after))
            stride = next((each for each in new if self._keeps_win_and_trap(each, trap)), None)
            if stride is None or self._cancellation.cancelled:
                return
            quiet_moves += not has_progressed(position, stride.after)
            position = stride.after
            met.add(without_order(position))

    def _keeps_win_and_trap(self, stride: Stride, trap: Intent) -> bool:
        slip = stride_for(stride.after, trap)
        if slip is None or self._verdict(stride) is not Verdict.WINNABLE:
            return False
        return self._verdict(slip) is Verdict.UNWINNABLE

    def _verdict(self, stride: Stride) -> Verdict:
        return search(stride.after, PROOF, self._cancellation)[0]

    # Of the random module, only random() is promised to give the same numbers in every Python.

    def _below(self, limit: int) -> int:
        return int(self._chance.random() * limit)

    def _shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._chance.random())

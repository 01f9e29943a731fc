"""Putting each move of a position to the solver, to learn whether just one idea wins."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ...rules import DEAL, HOME, Move, Position, Refused, legal_moves, moves_by_card, play, sensible_moves
from ...rules.judge import play_unchecked
from ...rules.mechanics import Pairs
from ...solver import Budget, Cancellation, Verdict
from ...solver.search import search
from ..coach.intents import Stride, intent_of
from ..coach.review.causes import without_order
from .progress import has_progressed

# A loss that takes more than this to prove is beyond what a person can see.
PROOF = Budget(seconds=None, positions=4000, megabytes=32)
FINDING_A_WIN = Budget(seconds=None, positions=20_000, megabytes=32)
# Enough to go once round a stock, one card at a time.
MOST_WAITING_POSITIONS = 30


class Trap(NamedTuple):
    stride: Stride
    # How many positions the solver took to prove that it loses.
    proof: int


class Examination(NamedTuple):
    # The moves that keep the win and cannot simply be taken back. The search ends at the second idea among them.
    winners: list[Stride]
    # The moves that a player could mean, and that are proven to lose.
    traps: list[Trap]
    # Every move has been decided, also in the nearest positions that moves which only wait lead to.
    is_complete: bool = False


def examine(start: Position, cancellation: Cancellation) -> Examination:
    """An idea is a card to move, or a deal. A move that can be taken back only waits, so those after it are tried."""
    found = Examination([], [])
    tempting = tempting_moves(start)
    met = {_likeness(start)}
    waiting = [start]
    for position in islice(waiting, MOST_WAITING_POSITIONS):
        for stride in _new_strides(position, met):
            if _can_be_taken_back(stride) and not has_progressed(start, stride.after):
                waiting.append(stride.after)
                continue
            verdict, result = search(stride.after, PROOF, cancellation)
            if verdict is Verdict.WINNABLE:
                found.winners.append(stride)
            elif verdict is Verdict.UNWINNABLE and position is start and stride.move in tempting:
                found.traps.append(Trap(stride, result.positions))
            if verdict is Verdict.UNKNOWN or _count_ideas(found.winners) > 1:
                return found
        if _count_ideas(trap.stride for trap in found.traps) < 2:
            return found
    return found._replace(is_complete=True)


def _count_ideas(strides: Iterable[Stride]) -> int:
    """Twins are one idea."""
    return len({stride.intent.card and stride.intent.card.code for stride in strides})


def tempting_moves(position: Position) -> list[Move]:
    moves = [move for led in moves_by_card(position).values() for move in sensible_moves(position, led)]
    return [*moves, DEAL] if DEAL in legal_moves(position) else moves


def single_stride(position: Position, move: Move) -> Stride:
    return Stride((move,), intent_of(position, move), position, play_unchecked(position, move))


def _new_strides(position: Position, met: set[object]) -> Iterator[Stride]:
    for move in legal_moves(position):
        stride = single_stride(position, move)
        if (likeness := _likeness(stride.after)) not in met:
            met.add(likeness)
            yield stride


def _likeness(position: Position) -> object:
    """It makes no difference which card of a pair leads."""
    if isinstance(position.game.foundation_rule, Pairs):
        position = position.with_piles({position.game.pile_names[-1]: ()})
    return without_order(position)


def _can_be_taken_back(stride: Stride) -> bool:
    move = stride.move
    if stride.intent.card is None:
        return stride.before.game.stock_rule.cycles
    source = HOME + stride.intent.card.suit if move.target == HOME else move.target
    target = move.source if move.source in stride.before.game.piles else HOME
    with suppress(Refused):
        return play(stride.after, Move(source, target, move.size)) == stride.before
    return False

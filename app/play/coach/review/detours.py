"""The moves that a win could have done without. Each detour is proven by a shorter way to the very same position."""

from collections.abc import Iterator
from itertools import accumulate, islice

from ....rules import DEAL, History, Move, Position
from ....rules.notation import moves_of
from ....solver import Cancellation
from ..intents import Stride, moves_in, replayed, strides_of, through_draws
from .story import Moment, MomentKind

# A card that moves again only after more strides than this was hardly parked by mistake.
LONGEST_STOP = 8


def detours_in(history: History, cancellation: Cancellation) -> list[Moment]:
    """The most wasteful come first."""
    positions = history.positions()
    detours = list(_circles(history, positions))
    for stop in _needless_stops(history, positions[0], cancellation):
        in_circle = any(each.cursor <= stop.cursor < each.cursor + each.moves for each in detours)
        if not in_circle:
            detours.append(stop)
    return sorted(detours, key=lambda detour: -detour.wasted)


def shortcut_at(history: History, cursor: int) -> list[Move]:
    """The moves that do without a detour which begins at a cursor. There are none if no detour does."""
    positions = history.positions()
    start = positions[cursor]
    last_visit = len(positions) - 1 - positions[::-1].index(start)
    if any(move != DEAL for move in moves_of(history.steps[cursor:last_visit])):
        return through_draws(history.game, moves_of(history.steps[last_visit:]))
    strides = list(islice(strides_of(start, moves_of(history.steps[cursor:])), LONGEST_STOP + 1))
    stop = _needless_stop(strides, cursor) if len(strides[0].moves) == 1 else None
    return list(stop.better) if stop else []


def _circles(history: History, positions: list[Position]) -> Iterator[Moment]:
    last_visit = {position: cursor for cursor, position in enumerate(positions)}
    cursor = 0
    while cursor < history.cursor:
        end = last_visit[positions[cursor]]
        moves = moves_of(history.steps[cursor:end])
        # Going once round the stock is how a player gets to see it.
        if any(move != DEAL for move in moves):
            yield Moment(MomentKind.CIRCLE, cursor, moves=len(moves), wasted=len(moves))
        cursor = end + 1


def _needless_stops(history: History, opening: Position, cancellation: Cancellation) -> Iterator[Moment]:
    steps = history.steps[: history.cursor]
    # Only a move that begins a step was chosen at a position that the review can show.
    step_starts = accumulate((len(moves_of([step])) for step in steps), initial=0)
    cursor_of_move = {moves_before + 1: cursor for cursor, moves_before in enumerate(step_starts)}
    strides = list(strides_of(opening, moves_of(steps)))
    moves_so_far = accumulate(len(stride.moves) for stride in strides)
    for index, move_number in enumerate(moves_so_far):
        if cancellation.cancelled:
            return
        if move_number not in cursor_of_move:
            continue
        if stop := _needless_stop(strides[index : index + LONGEST_STOP + 1], cursor_of_move[move_number]):
            yield stop


def _needless_stop(strides: list[Stride], cursor: int) -> Moment | None:
    """Whether the first stride's card could have stayed where it was until its next move, or for good."""
    first = strides[0]
    again = next((index for index in range(1, len(strides)) if strides[index].intent.card == first.intent.card), None)
    if first.intent.card is None or again is None:
        return None
    # A move that is made before a new card shows may have been a fair precaution.
    if any(stride.shows_new_cards for stride in strides[:again]):
        return None
    played = 1 + len(moves_in(strides[1 : again + 1]))
    for shortcut in (strides[1:again], strides[1 : again + 1]):
        shorter = replayed(first.before, shortcut)
        if shorter and shorter[-1].after == strides[again].after:
            better = tuple(moves_in(shorter))
            return Moment(MomentKind.NEEDLESS_STOP, cursor, better, moves=played, wasted=played - len(better))
    return None

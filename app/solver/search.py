"""Asking whether a position can be won."""

import time
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import Any

from ..rules import Move, Position, legal_moves
from .library import ffi, library
from .strategies import strategy_in_c
from .tables import fits, pruning_of, rules_of, twins_swap
from .translate import replay, to_c

MEGABYTE = 1 << 20
# Most searches are over by then, and never pay for setting up the loose game.
LOOSE_GAME_TURN = 400


class Verdict(StrEnum):
    UNKNOWN = "unknown"
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"


@dataclass(frozen=True)
class Budget:
    """The search stops at whichever limit comes first. With `seconds=None` its result is always the same."""

    seconds: float | None = 1.0
    positions: int | None = None
    megabytes: int = 200

    def __post_init__(self) -> None:
        if not all(limit is None or limit > 0 for limit in (self.seconds, self.positions, self.megabytes)):
            raise ValueError("every limit of a budget must be above zero")


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()
    positions: int = 0
    cpu_seconds: float = 0.0


class Cancellation:
    """Stops, from any thread, the searches that were given it. They answer `unknown`."""

    def __init__(self) -> None:
        self.flag = ffi.new("int *")

    def cancel(self) -> None:
        self.flag[0] = 1

    @property
    def cancelled(self) -> bool:
        return bool(self.flag[0])


ONE_SECOND = Budget()
# Enough to see through a stock that only cycles or a few cards that only shuttle, and cheap enough for every move.
DEAD_END_BUDGET = Budget(seconds=None, positions=60)
_NEVER = Cancellation()
_uncleared: Any = ffi.new_allocator(should_clear_after_alloc=False)


def solve(
    position: Position, budget: Budget = ONE_SECOND, cancellation: Cancellation = _NEVER, *, prune: bool = True
) -> Solution:
    """Search with all cards known and the GIL released. A winning line has been replayed by the rules core."""
    began = time.thread_time()
    if sorted(chain(*position.piles)) != sorted(position.game.pack):
        raise ValueError(f"the position does not hold exactly the cards of {position.game.id}")
    verdict, result = search(position, budget, cancellation, prune=prune)
    moves, end = replay(position, result.line.moves[0 : result.line.length])
    if verdict is Verdict.WINNABLE and not end.won:
        raise AssertionError(f"the solver's line does not win {position}")
    return Solution(verdict, tuple(moves), result.positions, time.thread_time() - began)


def is_dead_end(position: Position) -> bool:
    """Whether it is proven that no series of moves turns a card up, deals a row or gains a card for the foundations."""
    if not fits(position.game):
        return not position.won and not legal_moves(position)
    return search(position, DEAD_END_BUDGET, until_progress=True)[0] is Verdict.UNWINNABLE


def search(
    position: Position,
    budget: Budget,
    cancellation: Cancellation = _NEVER,
    *,
    prune: bool = True,
    until_progress: bool = False,
    strategy: Any = None,
) -> tuple[Verdict, Any]:
    """The bare call into C, whose line is not yet checked."""
    game, result = position.game, _uncleared("kabal_result *")
    if not fits(game):
        result.line.length = result.positions = 0
        return Verdict.UNKNOWN, result
    limits = (budget.seconds or 0, budget.positions or 0, budget.megabytes * MEGABYTE)
    c_budget = ffi.new("kabal_budget *", (*limits, cancellation.flag))
    pruning = pruning_of(game, prune, twins_swap(game) and _only_runs_show(position), LOOSE_GAME_TURN)
    goal = library().GOAL_PROGRESS if until_progress else library().GOAL_WIN
    strategy = strategy or strategy_in_c(game)
    answer = library().kabal_solve(rules_of(game), pruning, strategy, to_c(position), goal, c_budget, result)
    return tuple(Verdict)[answer], result


def _only_runs_show(position: Position) -> bool:
    showing = (column[down:] for column, down in zip(position.columns, position.hidden, strict=True))
    return all(position.game.run.run_length(cards) == len(cards) for cards in showing)

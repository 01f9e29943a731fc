"""How the other players on this server did with a deal, without names."""

from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from ...store.other_players import EndedAttempt
from ...store.records import WINS, has_own_figures

# With fewer, the figures would say little, and might tell how one friend did.
FEWEST_OTHERS = 5


class Others(NamedTuple):
    finished: int
    won: int
    # The medians of the winners' best wins. Both are 0 if no win has figures.
    moves: int
    clock: int
    # How many of those wins took more moves than the player's own.
    outdone: int


def sum_up(attempts_by_player: Sequence[Sequence[EndedAttempt]], own_moves: int) -> Others | None:
    if len(attempts_by_player) < FEWEST_OTHERS:
        return None
    best_wins = []
    for attempts in attempts_by_player:
        if wins := [(each.move_count, each.clock) for each in attempts if has_own_figures(each.result, each.origin)]:
            best_wins.append(min(wins))
    return Others(
        finished=len(attempts_by_player),
        won=sum(any(each.result in WINS for each in attempts) for attempts in attempts_by_player),
        moves=median_low([moves for moves, _ in best_wins] or [0]),
        clock=median_low([clock for _, clock in best_wins] or [0]),
        outdone=sum(moves > own_moves for moves, _ in best_wins),
    )

"""The links that share a result. None says anything about the player."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..play.session.attempt import Attempt
from ..rules import Game, Move
from ..rules.history import moves_of
from ..rules.replays import encode_replay
from ..store.records import Origin
from .addresses import table_path, whole_number


class Challenge(NamedTuple):
    moves: int
    clock: int


def challenge_path(attempt: Attempt) -> str:
    """It is empty unless the attempt is a win to beat. One that began as a replay has no time for its first moves."""
    history = attempt.history
    if not history.position.won or attempt.origin is Origin.REPLAY:
        return ""
    return f"{table_path(history.game, history.deal)}?moves={history.move_count}&seconds={attempt.clock // 1000}"


def read_challenge(query: Mapping[str, str]) -> Challenge | None:
    moves = whole_number(query.get("moves", ""))
    seconds = whole_number(query.get("seconds", ""))
    if not moves or seconds is None:
        return None
    return Challenge(moves, clock=seconds * 1000)


def replay_path(attempt: Attempt) -> str:
    """It is empty if there are no moves to show."""
    history = attempt.history
    return path_to_replay(history.game, history.deal, moves_of(history.steps[: history.cursor]))


def path_to_replay(game: Game, deal: int, moves: Sequence[Move]) -> str:
    return f"/replay/{game.id}/{deal}/{encode_replay(game, deal, moves)}" if moves else ""

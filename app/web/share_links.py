"""The links that share a result. None says anything about the player."""

from collections.abc import Mapping
from typing import NamedTuple

from ..play.session.state import Session
from ..rules.history import moves_of
from ..rules.replays import encode_replay
from .addresses import table_path, whole_number


class Challenge(NamedTuple):
    moves: int
    clock: int


def challenge_path(session: Session) -> str:
    history = session.history
    return f"{table_path(history.game, history.deal)}?moves={history.move_count}&seconds={session.clock // 1000}"


def read_challenge(query: Mapping[str, str]) -> Challenge | None:
    moves = whole_number(query.get("moves", ""))
    seconds = whole_number(query.get("seconds", ""))
    if not moves or seconds is None:
        return None
    return Challenge(moves, clock=seconds * 1000)


def replay_path(session: Session) -> str:
    history = session.history
    moves = moves_of(history.steps[: history.cursor])
    code = encode_replay(history.game, history.deal, moves)
    return f"/replay/{history.game.id}/{history.deal}/{code}"

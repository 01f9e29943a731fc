"""The links to replays. None says anything about the player."""

from collections.abc import Sequence

from ..play.session.attempt import Attempt
from ..rules import Game, Move
from ..rules.notation import moves_of
from ..rules.replays import encode_replay
from ..rules.setup_codes import as_named
from ..rules.setups import Start


def replay_code(attempt: Attempt) -> str:
    """It is empty if there are no moves to show."""
    history = attempt.history
    return _code_for(history.game, history.deal, moves_of(history.steps[: history.cursor]))


def path_to_replay(game: Game, deal: Start, moves: Sequence[Move]) -> str:
    return replay_path(game, deal, _code_for(game, deal, moves))


def replay_path(game: Game, deal: Start, code: str) -> str:
    return f"/replay/{game.id}/{as_named(deal)}/{code}" if code else ""


def _code_for(game: Game, deal: Start, moves: Sequence[Move]) -> str:
    return encode_replay(game, as_named(deal), moves) if moves else ""

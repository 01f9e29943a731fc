"""The steps of a lesson, and how far a player's moves get in one. `docs/lessons.md` says how to write a step."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...rules import Game, History, Move, Position, Refused, UnreadableMove
from .advice import Line
from .claims import Claim

# A board numbers its cards by a deal. With one deal for all steps, the cards glide from each position to the next.
_NUMBERING_DEAL = 1


@dataclass(frozen=True, kw_only=True)
class Task:
    """One move that the player is asked to make."""

    # A blank such as `%(7C)s` becomes the name of that card, and lights it on the table.
    prompt: str
    # What the prompt says of the position before the move.
    claims: tuple[Claim, ...] = ()
    move: str
    # Moves that answer the prompt equally well, and after which the step goes on in the same way.
    alternatives: tuple[str, ...] = ()
    # A legal move that ignores the step's advice and loses the game.
    tempting: Line | None = None

    @property
    def accepted_moves(self) -> tuple[str, ...]:
        return (self.move, *self.alternatives)


@dataclass(frozen=True, kw_only=True)
class Step:
    heading: str
    # The whole pack, as `Position.parse` reads it.
    position: str
    tasks: tuple[Task, ...]
    conclusion: str
    # What the conclusion says of the position after the last task.
    claims: tuple[Claim, ...] = ()


@dataclass(frozen=True)
class Progress:
    """Where a player stands in a step. A move that is not accepted leaves the cards where they were."""

    step: Step
    # The accepted moves, one for each task that is done.
    history: History
    # The last move, if it was legal but not accepted.
    wrong_move: Move | None = None
    # Why the last move could not be played at all.
    refusal: Refused | UnreadableMove | None = None

    @property
    def task(self) -> Task | None:
        """The task at hand, or None once the step is done."""
        remaining = self.step.tasks[self.history.cursor :]
        return remaining[0] if remaining else None


def progress_in(game: Game, step: Step, moves: Iterable[str]) -> Progress:
    """Play a player's moves from the start of a step, up to the first one that is not accepted."""
    progress = Progress(step, History(_NUMBERING_DEAL, Position.parse(game, step.position)))
    for text in moves:
        try:
            after = progress.history.play(text)
        except (Refused, UnreadableMove) as refusal:
            return replace(progress, refusal=refusal)
        (move,) = after.last_step
        if progress.task is None or str(move) not in progress.task.accepted_moves:
            return replace(progress, wrong_move=move)
        progress = Progress(step, after)
    return progress

"""What the coach has told a player about a game. It is kept with the game, so that any server can go on from it."""

from enum import StrEnum, auto
from typing import NamedTuple, Self

from pydantic import BaseModel, ConfigDict

from ...rules import DEAL, Game, History, Move
from ...rules.mechanics import Pairs
from ...rules.notation import moves_of
from ...solver import Verdict
from .blockage import Blockage
from .goals import Goal, goals_after


class AdviceKind(StrEnum):
    """The kinds of advice that a player can ask for. Asking for `NONE` clears the table of advice."""

    NONE = ""
    CHECK = "check"
    HINT = "hint"
    FAIR_HINT = "fair-hint"
    REWIND = "rewind"
    SHOW = "show"
    # This one is asked for in a review.
    TRIAL = "trial"
    # This one comes unasked, after each move in a puzzle.
    RULING = "ruling"


HINTS = (AdviceKind.HINT, AdviceKind.FAIR_HINT)


class Detail(StrEnum):
    """How much of a hint is on the table."""

    # The player has asked once, or again.
    GOAL = auto()
    MOVE = auto()
    # They have since kept to the plan, so its goal stays up. While they draw for a move, so does the move.
    GOAL_STILL = auto()
    MOVE_STILL = auto()

    @property
    def shows_move(self) -> bool:
        return self in (Detail.MOVE, Detail.MOVE_STILL)

    @property
    def is_fresh(self) -> bool:
        return self in (Detail.GOAL, Detail.MOVE)


class Judgement(StrEnum):
    """What the coach makes of a move that is tried in place of another."""

    # The move has not been played, or not been judged.
    PENDING = auto()
    # It can be taken back by playing on, so the real choice is still to come.
    CHOICE_AHEAD = auto()
    SAME = auto()
    SAVES_GAME = auto()
    SAFER = auto()
    SAFER_BUT_LOST = auto()
    SHORTER = auto()
    SKIPS_DETOUR = auto()
    NO_BETTER = auto()
    LOSES = auto()
    UNSURE = auto()


class Trial(NamedTuple):
    """Another try at one step of an attempt."""

    attempt_id: str
    # The cursor before the step, and the step as it was first played. A draw is joined to the move that followed it.
    cursor: int
    step: str
    # If the step began a detour in a win, the moves that do without it.
    shortcut: str = ""
    judgement: Judgement = Judgement.PENDING

    def after(self, before: History, history: History) -> "Trial | None":
        """It ends when the player plays on from its judgement, or takes another way before its step."""
        is_open = self.judgement in (Judgement.PENDING, Judgement.CHOICE_AHEAD)
        has_played_on = history.cursor > before.cursor and not is_open
        if has_played_on or history.steps[: self.cursor] != before.steps[: self.cursor]:
            return None
        return self._replace(judgement=Judgement.PENDING)


class Ruling(NamedTuple):
    """What the coach makes of a puzzle as it has been played so far."""

    # The last step has solved it, or an earlier one has.
    is_just_solved: bool = False
    was_solved: bool = False
    # If it is proven lost: the cursor before the step that is to blame, and the cause if one was found.
    back_to: int | None = None
    blockage: Blockage | None = None


class FairNotes(NamedTuple):
    """What follows from the cards that the player has seen. It is kept apart, so that nothing else leaks into it."""

    plan: str = ""
    # It is unknown unless it holds however the unseen cards lie.
    verdict: Verdict = Verdict.UNKNOWN
    # The percentage of sampled layouts with a win in the present position, if enough of them were decided.
    odds: int | None = None


class Notes(BaseModel):
    model_config = ConfigDict(frozen=True)

    verdict: Verdict = Verdict.UNKNOWN
    # Moves from the present position, in notation: a win if the verdict is winnable, and otherwise a guess.
    plan: str = ""
    # Whether the solver has tried to make that win short.
    is_short: bool = False
    fair: FairNotes = FairNotes()
    # The advice that is now on the table, and the goals that its line begins with.
    showing: AdviceKind = AdviceKind.NONE
    detail: Detail = Detail.MOVE
    goals: tuple[Goal, ...] = ()
    # After a rewind, the first cursor that is proven lost, or 0 if none is.
    first_lost: int = 0
    # Whether a rewind has found no winnable position to go back to.
    has_no_way_back: bool = False
    # It goes on beneath other advice, so a player who takes a hint still has their move judged.
    trial: Trial | None = None
    ruling: Ruling | None = None

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def put_away(self) -> "Notes":
        """What is known, with nothing on the table."""
        return Notes(verdict=self.verdict, plan=self.plan, is_short=self.is_short, fair=self.fair, trial=self.trial)

    @property
    def line_shown(self) -> list[Move]:
        return as_line(self.fair.plan if self.showing is AdviceKind.FAIR_HINT else self.plan)

    def stored_form(self) -> str:
        return "" if self is NO_NOTES or self == NO_NOTES else self.model_dump_json(exclude_defaults=True)

    def after(self, before: History, history: History) -> "Notes":
        notes = self._plans_after(before, history)
        trial = self.trial.after(before, history) if self.trial else None
        if trial is None:
            return notes
        # Before its step, as after a restart, the trial waits out of sight.
        is_shown = notes.showing is AdviceKind.NONE and history.cursor >= trial.cursor
        return notes.but(trial=trial, showing=AdviceKind.TRIAL if is_shown else notes.showing)

    def judged(self, judgement: Judgement) -> "Notes":
        """A judgement takes the place of any other advice."""
        assert self.trial
        if judgement is Judgement.PENDING:
            return self
        return self.put_away().but(showing=AdviceKind.TRIAL, trial=self.trial._replace(judgement=judgement))

    def _plans_after(self, before: History, history: History) -> "Notes":
        """A plan outlives a move only while the player keeps to it. A winning one also outlives an undo."""
        if not self.plan and not self.fair.plan:
            return NO_NOTES
        if history.cursor == before.cursor + 1:
            return self._after_step(history.game, history.last_step)
        if history.cursor == before.cursor - 1 and self.verdict is Verdict.WINNABLE:
            return Notes(verdict=Verdict.WINNABLE, plan=f"{as_plan(before.last_step)} {self.plan}")
        return NO_NOTES

    def _after_step(self, game: Game, step: list[Move]) -> "Notes":
        notes = NO_NOTES
        if plan := _rest_of(self.plan, game, step):
            notes = Notes(verdict=self.verdict, plan=plan, is_short=self.is_short)
        if fair_plan := _rest_of(self.fair.plan, game, step):
            notes = notes.but(fair=FairNotes(fair_plan, self.fair.verdict))
        if not (fair_plan if self.showing is AdviceKind.FAIR_HINT else plan):
            return notes

        goals = goals_after(self.goals, len(step))
        if self.showing is AdviceKind.SHOW:
            return notes.but(showing=self.showing, goals=goals)
        if self.showing in HINTS and goals:
            detail = Detail.MOVE_STILL if self.detail.shows_move and step == [DEAL] else Detail.GOAL_STILL
            return notes.but(showing=self.showing, goals=goals, detail=detail)
        return notes


NO_NOTES = Notes()


def as_plan(moves: tuple[Move, ...] | list[Move]) -> str:
    return " ".join(map(str, moves))


def as_line(plan: str) -> list[Move]:
    return moves_of(plan.split())


def read_notes(stored: str) -> Notes:
    return Notes.model_validate_json(stored) if stored else NO_NOTES


def _rest_of(plan: str, game: Game, step: list[Move]) -> str:
    """What is left of a plan after a step, which is nothing if the step was not its start."""
    spellings = [step]
    if isinstance(game.foundation_rule, Pairs):
        # Either card may lead a pair.
        spellings.append([Move(move.target, move.source) for move in step])
    for moves in spellings:
        if plan.startswith(played := as_plan(moves) + " "):
            return plan.removeprefix(played)
    return ""

"""The steps that a page has shown and the server has not confirmed, and where they stand against the stored game.

A page may send its outbox any number of times, from any tab, without knowing how much of it has arrived. Each entry
raises the revision by one, so the stored revision tells how many are in, and the stored steps tell whether it was
these entries that raised it.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, Self, assert_never

from pydantic import BaseModel, Field, model_validator

from ...rules.notation import JOINER
from .actions import CardAction, PlayStep, Redo, Restart, Undo
from .state import Session

Count = Annotated[int, Field(ge=0, lt=10**9)]
Line = list[str]


class Entry(BaseModel):
    action: Literal["move", "home", "undo", "redo", "restart"]
    # How many steps are played once it is done, and the last of them, as far as they were not played before.
    cursor: Count
    steps: Line = []
    spent: Count = 0
    only_safe: bool = False

    @property
    def is_new_step(self) -> bool:
        return self.action in ("move", "home")

    @property
    def steps_kept(self) -> int:
        return self.cursor - len(self.steps)


class Outbox(BaseModel):
    # The game before the first entry: its revision, its clock, and the steps that were played.
    revision: Count
    clock: Count
    line: Line
    entries: list[Entry]
    # The entries have waited, so the player may no longer be watching.
    is_late: bool = False

    @model_validator(mode="after")
    def _entries_follow_on(self) -> Self:
        cursor = len(self.line)
        for number, entry in enumerate(self.entries, 1):
            is_one_more_step = entry.steps_kept == cursor == entry.cursor - 1
            if not 0 <= entry.steps_kept <= cursor or (entry.is_new_step and not is_one_more_step):
                raise ValueError(f"entry {number} does not follow on from the one before it")
            cursor = entry.cursor
        return self

    def line_after(self, count: int) -> Line:
        line = list(self.line)
        for entry in self.entries[:count]:
            line[entry.steps_kept :] = entry.steps
        return line


def entries_stored(session: Session, outbox: Outbox) -> int | None:
    """How many of the entries the session has, or None if it has been changed in some other way."""
    count = session.revision - outbox.revision
    if not 0 <= count <= len(outbox.entries):
        return None
    shown = outbox.line_after(count)
    stored = list(session.history.steps[: session.history.cursor])
    if stored == shown:
        return count
    if count and len(stored) == len(shown) and stored[:-1] == shown[:-1]:
        return count if _was_carried_further(outbox.entries[count - 1], stored[-1]) else None
    return None


def _was_carried_further(entry: Entry, stored_step: str) -> bool:
    """Whether this is the entry's step, with cards sent home that the page could not know of before they turned up."""
    if not entry.is_new_step:
        return False
    shown = entry.steps[0].split(JOINER)
    stored = stored_step.split(JOINER)
    return shown[0] == stored[0] if entry.action == "move" else shown == stored[: len(shown)]


def as_shown(session: Session, outbox: Outbox, count: int) -> Session:
    """The session with its last step cut back to what the page showed, since the next entry was made on that table.

    Raises `Refused` or `UnreadableMove` if the page showed something impossible.
    """
    history = session.history
    shown = outbox.line_after(count)
    if not shown or history.steps[history.cursor - 1] == shown[-1]:
        return session
    cut_back = history.at(history.cursor - 1).play(*shown[-1].split(JOINER))
    return session._replace(attempt=session.attempt._replace(history=cut_back))


def action_for(outbox: Outbox, index: int) -> CardAction:
    """Only the last entry may send more cards home than were shown, and only while the player expects its answer."""
    entry = outbox.entries[index]
    revision = outbox.revision + index
    is_last = index == len(outbox.entries) - 1
    if entry.is_new_step and (outbox.is_late or not is_last):
        return PlayStep(entry.steps[0], revision=revision, spent=entry.spent)
    match entry.action:
        case "move":
            return PlayStep(entry.steps[0], "automatic", revision=revision, spent=entry.spent)
        case "home":
            return PlayStep(entry.steps[0], "safe" if entry.only_safe else "all", revision=revision, spent=entry.spent)
        case "undo":
            return Undo(revision=revision, spent=entry.spent)
        case "redo":
            return Redo(revision=revision, spent=entry.spent)
        case "restart":
            return Restart(revision=revision, spent=entry.spent)
        case _:
            assert_never(entry.action)


def games_played(outbox: Outbox) -> Iterator[tuple[Line, int]]:
    """The steps and the clock of each game that the entries played on in. A restart begins another."""
    line = list(outbox.line)
    clock = outbox.clock
    # The first of the line's steps that an entry played, if any did.
    first_new: int | None = None
    for entry in outbox.entries:
        clock += entry.spent
        if entry.action == "restart":
            if first_new is not None and first_new < len(line):
                yield list(line), clock
            first_new = None
            clock = 0
        elif entry.is_new_step:
            first_new = entry.steps_kept if first_new is None else min(first_new, entry.steps_kept)
        line[entry.steps_kept :] = entry.steps
    if first_new is not None and first_new < len(line):
        yield line, clock

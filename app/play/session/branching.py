"""Which attempt a change of the cards belongs to.

No change overwrites a game. Whatever would, such as a restart or an undo after a win, puts a draft on the table and
leaves the attempt beneath it as it was. If the draft is redone to where that attempt stood, the attempt is back on the
table. The first move that is not one of its steps makes the draft an attempt of its own.
"""

from typing import NamedTuple

from ...promptness import leave_event_loop
from ...rules import History
from ...store.lineage import is_closed
from ...store.records import FINISHED_WINS, WINS, Origin, Result
from .attempt import NO_TIMES, Attempt, status_of
from .clock import clock_readings
from .results import result_at
from .seen import seen_along, seen_cards, with_turned_up
from .step_times import StepTimes


class Moment(NamedTuple):
    now: int
    # The time at the table since the last action.
    spent: int
    # Whether the player has had help with this deal, in any attempt.
    helped: bool
    # A random token, for naming a new attempt or a new stretch of an old one.
    token: str


class Table(NamedTuple):
    attempt: Attempt
    beneath: Attempt | None = None


def table_after(table: Table, history: History, is_new_step: bool, moment: Moment) -> Table:
    """The table once its cards lie as in `history`. A new step is one that was played, and not undone or redone."""
    attempt = table.attempt
    if attempt.is_draft:
        return _after_draft(table, history, is_new_step, moment)
    if history.restarted_from:
        return Table(restarted_draft(attempt, moment), beneath=_with_time_spent(attempt, moment))

    if not attempt.is_finished:
        played = _played(attempt, history, is_new_step, moment)
        if played.result in WINS or not attempt.is_win:
            return Table(played)
    # A win stays a win, so going on from it happens in a draft.
    draft = draft_of(attempt, moment)._replace(clock=attempt.clock, times=attempt.times)
    if is_new_step:
        return Table(_begun(draft, history, moment))
    return Table(_moved(draft, history, attempt, moment), beneath=attempt)


def draft_of(attempt: Attempt, moment: Moment) -> Attempt:
    """A draft with an attempt's steps, and none of its time yet."""
    origin = Origin.BRANCH if attempt.is_finished and attempt.origin is Origin.DEAL else attempt.origin
    draft = Attempt(moment.token, attempt.history, attempt.status, origin=origin, imported=attempt.imported)
    return draft._replace(helped=moment.helped, played_at=moment.now)


def restarted_draft(attempt: Attempt, moment: Moment) -> Attempt:
    history = attempt.history.restart()
    return draft_of(attempt, moment)._replace(history=history, status=status_of(history))


def branch_draft(attempt: Attempt, cursor: int, moment: Moment) -> Attempt:
    """A draft that stands part of the way through an attempt, with the time that it took to get there."""
    draft = _moved(draft_of(attempt, moment), attempt.history.at(cursor), attempt, moment)
    return draft._replace(origin=Origin.BRANCH) if draft.origin is Origin.DEAL else draft


def replay_draft(history: History, moment: Moment) -> Attempt:
    times = StepTimes.of([0] * history.cursor)
    status = status_of(history)
    return Attempt(moment.token, history, status, origin=Origin.REPLAY, helped=True, times=times, played_at=moment.now)


def attempt_aside(history: History, clock: int, moment: Moment) -> Attempt:
    """An attempt of steps that were played away from the server. Their times are not known, so it sets no best."""
    before = history.at(history.cursor - 1)
    times = StepTimes.of([None] * before.cursor)
    draft = Attempt(moment.token, before, status_of(before), origin=Origin.BRANCH, clock=clock, times=times)
    return _begun(draft, history, moment)


def _after_draft(table: Table, history: History, is_new_step: bool, moment: Moment) -> Table:
    draft = table.attempt
    # A replay's draft has steps of its own, and nothing to do with the attempt beneath.
    has_its_steps = table.beneath and draft.history.steps and table.beneath.history.steps == draft.history.steps
    source = table.beneath if has_its_steps else None

    if is_new_step:
        is_same_step = draft.history.can_redo and history.steps[-1] == draft.history.steps[draft.history.cursor]
        if source is None or source.is_finished or not is_same_step:
            if source and not draft.history.cursor:
                # It borrows no step, so it is played from the deal whatever the attempt beneath was.
                draft = draft._replace(origin=Origin.DEAL)
            return Table(_begun(draft, history, moment))
        history = draft.history.redo()
        if draft.times.steps < history.cursor:
            # A step that is played by hand takes the time that it takes now, and brings none back.
            draft = draft._replace(times=draft.times.with_step(history.cursor, draft.clock + moment.spent))

    if history.restarted_from:
        draft = draft._replace(clock=0, times=NO_TIMES)
        moment = moment._replace(spent=0)
    draft = _moved(draft, history, source, moment)
    has_caught_up = source and history.cursor >= source.history.cursor > table.attempt.history.cursor
    # One who has restarted and played the same moves by hand keeps the clock that began at the restart.
    if source and has_caught_up and (not is_new_step or _has_the_clock_of(draft, source)):
        return Table(_brought_back(source, draft, moment))
    return Table(draft, table.beneath)


def _has_the_clock_of(draft: Attempt, attempt: Attempt) -> bool:
    """Whether a draft went on from an attempt's clock, as after an undo, rather than from nothing."""
    return attempt.is_win and draft.times == attempt.times and draft.clock >= attempt.clock


def _moved(draft: Attempt, history: History, source: Attempt | None, moment: Moment) -> Attempt:
    """A draft at another of its steps. Each step that it passes for the first time brings its time back."""
    clock = draft.clock + moment.spent
    times = draft.times
    if history.cursor > times.steps:
        # This goes through the times of the whole game.
        leave_event_loop()
        readings = times.readings
        source_clock = clock_readings(source) if source else [0] * (history.cursor + 1)
        for step in range(times.steps + 1, history.cursor + 1):
            clock += max(0, source_clock[step] - source_clock[step - 1])
            readings.append(clock)
        times = StepTimes.of(readings)
    status = status_of(history)
    return draft._replace(history=history, status=status, clock=clock, times=times, played_at=moment.now)


def _brought_back(attempt: Attempt, draft: Attempt, moment: Moment) -> Attempt:
    """The attempt beneath a draft that has caught up with it. The time that the detour took is added."""
    if attempt.is_finished:
        return attempt
    borrowed = attempt.clock if _has_the_clock_of(draft, attempt) else clock_readings(attempt)[draft.times.steps]
    detour = max(0, draft.clock - borrowed)
    return _played(attempt, draft.history, is_new_step=False, moment=moment._replace(spent=detour))


def _begun(draft: Attempt, history: History, moment: Moment) -> Attempt:
    """The attempt that a draft becomes with its first move."""
    attempt_id = draft.id or moment.token
    attempt = Attempt(
        attempt_id,
        draft.history,
        draft.status,
        origin=draft.origin,
        clock=draft.clock,
        times=draft.times,
        seen=seen_along(draft.history, draft.times.steps),
        started_at=moment.now,
        imported=draft.imported and draft.history.cursor > 0,
        lineage=moment.token,
    )
    return _played(attempt, history, is_new_step=True, moment=moment)


def _played(attempt: Attempt, history: History, is_new_step: bool, moment: Moment) -> Attempt:
    clock = attempt.clock + moment.spent
    times = attempt.times
    seen = seen_cards(attempt)
    if is_new_step:
        times = times.with_step(history.cursor, clock)
        seen = with_turned_up(seen, attempt.history.position, history.position)

    status = status_of(history)
    # Once Finish is on offer the game is won, and help that comes later takes nothing from that.
    helped = attempt.helped if attempt.is_win else moment.helped
    result = result_at(history, status, helped)
    sets_best = result in FINISHED_WINS and not helped and attempt.origin is Origin.DEAL
    lineage, played_at = _stretch_after(attempt, moment)
    return attempt._replace(
        history=history,
        status=status,
        result=result,
        helped=helped,
        clock=clock,
        times=times,
        seen=seen,
        played_at=played_at,
        best_clock=clock if sets_best else attempt.best_clock,
        best_moves=history.move_count if sets_best else attempt.best_moves,
        counted=True,
        carried=False,
        lineage=lineage,
    )


def _with_time_spent(attempt: Attempt, moment: Moment) -> Attempt:
    """The time up to a restart belongs to the attempt that is restarted, if that is still being played."""
    if attempt.is_finished or attempt.result is Result.LEFT:
        return attempt
    lineage, played_at = _stretch_after(attempt, moment)
    return attempt._replace(clock=attempt.clock + moment.spent, played_at=played_at, carried=False, lineage=lineage)


def _stretch_after(attempt: Attempt, moment: Moment) -> tuple[str, int]:
    """The lineage and the time of play after a change. Within a stretch that time always rises, whatever clocks say."""
    if is_closed(attempt.lineage):
        return f"{attempt.lineage} {moment.token}", moment.now
    return attempt.lineage, max(moment.now, attempt.played_at + 1)

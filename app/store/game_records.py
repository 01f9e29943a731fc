"""Converting between attempts and `GameRecord`, the one row that database 0001 and export 1 have for each deal."""

import hashlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..rules import GAMES, History, Status
from ..rules.notation import JOINER
from .records import FINISHED_WINS, WINS, AttemptRow, DealFacts, DealKey, Origin, PlayedDeal, Result, Role, least


class GameRecord(NamedTuple):
    """A deal as its table stands. The result, the bests and `started_at` sum up all the attempts at it."""

    game: str
    deal: str
    revision: int
    status: str
    cursor: int
    restarted_from: int
    clock: int
    clock_before_restart: int
    started_at: int
    played_at: int
    helped: int
    result: str
    best_clock: int | None
    best_moves: int | None
    checked_by: int
    daily: str | None
    notes: str
    position: str
    steps: str


def record_from_deal(played: PlayedDeal) -> GameRecord:
    """`played` must have all its attempts."""
    table = played.on_table
    latest = played.in_role(Role.LATEST)
    return GameRecord(
        game=played.key.game,
        deal=played.key.deal,
        revision=table.revision,
        status=table.status,
        cursor=table.cursor,
        restarted_from=table.restarted_from,
        clock=table.clock,
        clock_before_restart=latest.clock if latest and table.restarted_from else 0,
        started_at=least(*(attempt.started_at or None for attempt in played.attempts)) or 0,
        played_at=table.played_at,
        helped=played.facts.helped,
        result=_result_of_deal(played, latest).value,
        best_clock=least(*(attempt.best_clock for attempt in played.attempts)),
        best_moves=least(*(attempt.best_moves for attempt in played.attempts)),
        checked_by=played.facts.checked_by,
        daily=played.facts.daily,
        notes=table.notes,
        position=table.position,
        steps=table.steps,
    )


def _result_of_deal(played: PlayedDeal, latest: AttemptRow | None) -> Result:
    results = {attempt.result for attempt in played.attempts}
    for win in WINS:
        if win in results:
            return win
    if latest is None:
        return Result.UNPLAYED
    if played.facts.unwinnable:
        return Result.UNWINNABLE
    return Result.STUCK if latest.result == Result.STUCK else Result.OPEN


def deals_from_records(records: Iterable[GameRecord]) -> Iterator[PlayedDeal]:
    """One player's records as attempts.

    A record does not say whether it was left. It counted as lost once a later deal of its game had been begun, so the
    one that was begun last in each game is held back until all have been seen.
    """
    begun_last: dict[str, GameRecord] = {}
    for record in records:
        if not record.result:
            yield deal_from_record(record)
            continue
        rival = begun_last.setdefault(record.game, record)
        if rival is not record:
            earlier, later = sorted((rival, record), key=lambda each: (each.started_at, each.result))
            begun_last[record.game] = later
            yield deal_from_record(earlier, left=True)
    yield from map(deal_from_record, begun_last.values())


def deal_from_record(record: GameRecord, left: bool = False) -> PlayedDeal:
    facts = DealFacts(
        helped=record.helped,
        unwinnable=int(record.result == Result.UNWINNABLE),
        checked_by=record.checked_by,
        daily=record.daily,
    )
    return PlayedDeal(DealKey(record.game, record.deal), facts, _attempts_in(record, left))


def _attempts_in(record: GameRecord, left: bool) -> tuple[AttemptRow, ...]:
    if not record.result:
        return (_with_bests(_row(record, Role.DRAFT), record),)

    was_won = record.result in FINISHED_WINS
    line_wins = was_won and _line_wins(record)
    line = _won_line(record) if line_wins else _unfinished_line(record, left)
    draft = (_row(record, Role.DRAFT),) if line.cursor != record.cursor else ()

    line_is_the_win = line_wins and record.best_moves in (None, line.move_count)
    if not was_won:
        return (_with_bests(line, record), *draft)
    if line_is_the_win:
        return (_with_bests(line._replace(result=record.result), record), *draft)
    return (_win_without_moves(record), line, *draft)


def _row(record: GameRecord, role: Role | None) -> AttemptRow:
    """The record's table, with no result yet. The same record always gives the same id, on any server."""
    content = f"{role} {record.game} {record.deal} {record.started_at} {record.played_at} {record.steps}"
    token = hashlib.sha256(content.encode()).hexdigest()[:16]
    return AttemptRow(
        id=token,
        role=role.value if role else None,
        revision=record.revision,
        origin=(Origin.BRANCH if role is Role.DRAFT and record.result in FINISHED_WINS else Origin.DEAL).value,
        result=Result.UNPLAYED.value,
        status=record.status,
        helped=record.helped,
        counted=1,
        imported=0,
        carried=1,
        cursor=record.cursor,
        restarted_from=record.restarted_from,
        move_count=_move_count(record.steps, record.cursor),
        clock=record.clock,
        started_at=record.started_at,
        played_at=record.played_at,
        best_clock=None,
        best_moves=None,
        lineage=f"{token}@{record.played_at}",
        notes=record.notes,
        seen=None,
        position=record.position,
        times="",
        steps=record.steps,
    )


def _unfinished_line(record: GameRecord, left: bool) -> AttemptRow:
    line = _row(record, Role.LATEST)
    if record.restarted_from:
        line = _moved_to(line, record.restarted_from, record.clock_before_restart)
    if record.result in (Result.STUCK, Result.FINISHABLE, Result.FINISHABLE_WITH_HELP):
        return line._replace(result=record.result)
    if record.result != Result.OPEN and record.status == Status.STUCK.value:
        return line._replace(result=Result.STUCK.value)
    return line._replace(result=(Result.LEFT if left else Result.OPEN).value)


def _won_line(record: GameRecord) -> AttemptRow:
    line = _row(record, Role.LATEST)._replace(result=Result.WON_WITH_HELP.value if record.helped else record.result)
    if record.status == Status.WON.value:
        return line
    end = len(record.steps.split())
    if record.restarted_from:
        return _moved_to(line, end, record.clock_before_restart)
    return _moved_to(line, end, record.best_clock or record.clock)


def _win_without_moves(record: GameRecord) -> AttemptRow:
    win = _row(record._replace(steps="", cursor=0), role=None)._replace(
        result=record.result,
        status=Status.WON.value,
        restarted_from=0,
        move_count=record.best_moves or 0,
        clock=record.best_clock or 0,
        notes="",
        position="",
    )
    return _with_bests(win, record)


def _with_bests(attempt: AttemptRow, record: GameRecord) -> AttemptRow:
    # A win keeps the help that it had. Any more was asked for afterwards.
    helped = int(attempt.result.islower()) if attempt.result in WINS else attempt.helped
    return attempt._replace(helped=helped, best_clock=record.best_clock, best_moves=record.best_moves)


def _moved_to(line: AttemptRow, cursor: int, clock: int) -> AttemptRow:
    """The line as it stood before it was undone or restarted."""
    move_count = _move_count(line.steps, cursor)
    return line._replace(
        cursor=cursor, restarted_from=0, move_count=move_count, clock=clock, notes="", status="", position=""
    )


def _move_count(steps: str, cursor: int) -> int:
    if JOINER not in steps:
        return cursor
    return cursor + "".join(steps.split()[:cursor]).count(JOINER)


def _line_wins(record: GameRecord) -> bool:
    """Whether the steps end in a win, undone ones included."""
    if record.status == Status.WON.value:
        return True
    steps = tuple(record.steps.split())
    if record.cursor >= len(steps) or record.game not in GAMES or not record.deal.isdigit():
        return False
    opening = History.start(GAMES[record.game], int(record.deal))
    return History(opening.deal, opening.position, steps).at(len(steps)).position.won

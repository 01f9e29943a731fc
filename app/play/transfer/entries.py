"""Checking one entry of a file's `games`, and turning it into what the store keeps."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from ...precedence import give_way
from ...rules import BadDealNumber, Card, Game, History, Refused, Status, UnreadableMove, play
from ...rules.cards import CARDS
from ...rules.notation import JOINER
from ...rules.setup_codes import BadSetup, parse_start
from ...rules.setups import Start, puzzle_of
from ...store import GameRecord
from ...store.records import FINISHED_WINS, WINS, AttemptRow, DealFacts, DealKey, Origin, PlayedDeal, Result, Role
from ..session.actions import MOST_MOVES
from ..session.attempt import Attempt, status_of
from ..session.results import result_at
from ..session.rows import row_from_attempt
from ..session.step_times import StepTimes
from ..session.unknown_cards import with_stored_names
from .faults import BadFile, FileFault
from .file_format import RESULTS_BY_NAME, ExportedAttempt, ExportedDeal, ExportedGame

Model = TypeVar("Model", bound=BaseModel)


class Place(NamedTuple):
    """Where something stands in the file, such as `games[3]` on line 5."""

    path: str
    line: int

    def inside(self, part: str | int) -> "Place":
        return Place(f"{self.path}[{part}]" if isinstance(part, int) else f"{self.path}.{part}", self.line)

    def bad_field(self, name: str | None = None) -> BadFile:
        place = self.inside(name) if name else self
        return BadFile(FileFault.BAD_FIELD, field=place.path, line=place.line)


def validated(model: type[Model], fields: object, place: Place) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        for part in error.errors()[0]["loc"]:
            place = place.inside(part)
        raise place.bad_field() from error


def record_from_entry(fields: object, games: Mapping[str, Game], place: Place) -> GameRecord:
    """A game of version 1."""
    entry = validated(ExportedGame, fields, place)
    history = _table_of(entry, games, place)
    status = status_of(history)
    return GameRecord(
        game=entry.game,
        deal=str(history.deal),
        revision=_first_revision(history),
        status=status.value,
        cursor=entry.cursor,
        restarted_from=entry.restarted_from,
        clock=entry.clock,
        clock_before_restart=entry.clock_before_restart,
        started_at=entry.started_at,
        played_at=entry.played_at,
        helped=int(entry.helped),
        result=_lasting_result(entry, history, status).value,
        best_clock=entry.best_clock,
        best_moves=entry.best_moves,
        checked_by=entry.checked_by,
        daily=entry.daily.isoformat() if entry.daily else None,
        notes="",
        position=str(history.position),
        steps=" ".join(history.steps),
    )


def _lasting_result(entry: ExportedGame, history: History, status: Status) -> Result:
    """A win is taken on trust, because version 1 overwrote its moves when the deal was played again."""
    claimed = RESULTS_BY_NAME[entry.result]
    if not history.steps:
        return Result.UNPLAYED
    if claimed in FINISHED_WINS or (claimed is Result.UNWINNABLE and status is not Status.WON):
        return claimed
    helped = entry.helped and claimed is not Result.FINISHABLE
    return result_at(history, status, helped)


def deal_from_entry(fields: object, games: Mapping[str, Game], place: Place) -> PlayedDeal:
    """A game of version 2. Its result, clock and bests only sum its attempts up, so they are not read."""
    entry = validated(ExportedDeal, fields, place)
    table = _table_of(entry, games, place, entry.named)
    rows = [
        _attempt_row(exported, entry, table, place.inside("attempts").inside(index))
        for index, exported in enumerate(entry.attempts)
    ]
    roles = [row.role for row in rows]
    if roles.count(Role.DRAFT) > 1 or len({row.id for row in rows}) < len(rows):
        raise place.bad_field("attempts")
    if any(row.result for row in rows) != (Role.LATEST in roles):
        raise place.bad_field("latest")

    facts = DealFacts(
        helped=int(entry.helped or entry.reviewed or any(row.helped for row in rows)),
        reviewed=int(entry.reviewed),
        starred=int(entry.starred),
        unwinnable=int(RESULTS_BY_NAME[entry.result] is Result.UNWINNABLE),
        checked_by=entry.checked_by,
        daily=entry.daily.isoformat() if entry.daily else None,
        won_on=entry.won_on.isoformat() if entry.won_on else None,
        solved=int(entry.solved and puzzle_of(table.deal) is not None),
    )
    played = PlayedDeal(DealKey(entry.game, str(table.deal)), facts, tuple(rows))
    if played.on_table.result and not played.on_table.steps:
        raise place.bad_field("latest")
    return played


def _attempt_row(exported: ExportedAttempt, entry: ExportedDeal, table: History, place: Place) -> AttemptRow:
    claimed = RESULTS_BY_NAME.get(exported.result)
    if claimed in (None, Result.UNWINNABLE):
        raise place.bad_field("result")
    history = _history_of(exported, table, claimed is Result.UNPLAYED, place)
    status = status_of(history)
    result = _checked_result(exported, history, status, place)
    attempt = Attempt(
        id=exported.id,
        history=history,
        status=status,
        result=result,
        origin=exported.origin,
        helped=exported.helped,
        clock=exported.clock,
        times=_checked_times(exported, history, result is Result.UNPLAYED, place),
        seen=_checked_seen(exported, place),
        started_at=exported.started_at,
        played_at=exported.played_at,
        best_clock=exported.best_clock,
        best_moves=exported.best_moves,
        counted=exported.counted,
        carried=exported.carried,
        lineage=exported.lineage,
    )
    if not attempt.carried:
        # Only the bests that were carried over are taken on trust.
        sets_best = result is Result.WON and attempt.origin is Origin.DEAL
        best_clock, best_moves = (attempt.clock, history.move_count) if sets_best else (None, None)
        attempt = attempt._replace(best_clock=best_clock, best_moves=best_moves)

    role = Role.DRAFT if attempt.is_draft else Role.LATEST if attempt.id == entry.latest else None
    revision = 1 if entry.latest else _first_revision(table)
    row = row_from_attempt(attempt, role, revision)
    return row if history.steps else row._replace(move_count=exported.move_count)


def _history_of(exported: ExportedAttempt, table: History, is_draft: bool, place: Place) -> History:
    start = _with_names(parse_start(table.game, str(table.deal)), exported.named, place)
    if exported.steps is None and exported.cursor == table.cursor and start == table.deal:
        # These steps have been replayed already.
        return table if is_draft else History(table.deal, table.position, table.steps, table.cursor)
    steps = " ".join(table.steps) if exported.steps is None else exported.steps
    return _replayed(History.start(table.game, start), steps, exported.cursor, place)


def _checked_result(exported: ExportedAttempt, history: History, status: Status, place: Place) -> Result:
    claimed = RESULTS_BY_NAME[exported.result]
    if claimed is Result.UNPLAYED and status is not Status.WON:
        return claimed
    if not history.steps and exported.carried and claimed in FINISHED_WINS:
        return claimed
    found = result_at(history, status, exported.helped)
    # A later release may see more or fewer dead ends, and a loss that was stored stays one.
    is_possible = found is claimed if claimed in WINS else status is not Status.WON
    if not history.steps or not is_possible:
        raise place.bad_field("result")
    return claimed


def _checked_times(exported: ExportedAttempt, history: History, is_draft: bool, place: Place) -> StepTimes:
    fewest = history.cursor if is_draft else len(history.steps)
    if exported.times and not fewest <= len(exported.times) <= len(history.steps):
        raise place.bad_field("times")
    return StepTimes.of(exported.times)


def _checked_seen(exported: ExportedAttempt, place: Place) -> tuple[Card, ...] | None:
    if exported.seen is None:
        return None
    try:
        return tuple(dict.fromkeys(CARDS[text] for text in exported.seen.split()))
    except KeyError as error:
        raise place.bad_field("seen") from error


def _first_revision(table: History) -> int:
    return 1 if table.steps else 0


def _table_of(entry: ExportedGame, games: Mapping[str, Game], place: Place, named: str = "") -> History:
    if entry.game not in games:
        raise BadFile(FileFault.UNKNOWN_GAME, field=place.inside("game").path, line=place.line, game=entry.game[:40])
    try:
        start = _with_names(parse_start(games[entry.game], entry.deal), named, place)
    except (BadDealNumber, BadSetup) as error:
        raise place.bad_field("deal") from error
    if entry.result not in RESULTS_BY_NAME:
        raise place.bad_field("result")
    history = _replayed(History.start(games[entry.game], start), entry.steps, entry.cursor, place)
    # Only a game that stands at its start can have just been restarted.
    if entry.restarted_from > (0 if entry.cursor else len(history.steps)):
        raise place.bad_field("restarted_from")
    return History(start, history.position, history.steps, entry.cursor, entry.restarted_from)


def _with_names(start: Start, named: str, place: Place) -> Start:
    try:
        return with_stored_names(start, named)
    except ValueError as error:
        raise place.bad_field("named") from error


def _replayed(start: History, written_steps: str, cursor: int, place: Place) -> History:
    """Steps that were undone are checked too, since redo will play them."""
    steps = tuple(written_steps.split(maxsplit=MOST_MOVES))
    if len(steps) + written_steps.count(JOINER) > MOST_MOVES:
        raise place.bad_field("steps")
    if cursor > len(steps):
        raise place.bad_field("cursor")

    position = start.position
    at_cursor = position
    for step_number, step in enumerate(steps, 1):
        give_way()
        try:
            for move in step.split(JOINER):
                position = play(position, move)
        except (Refused, UnreadableMove) as error:
            where = {"game": start.game.id, "deal": start.deal, "step": step_number, "line": place.line}
            raise BadFile(FileFault.BAD_MOVE, **where) from error
        if step_number == cursor:
            at_cursor = position
    return History(start.deal, at_cursor, steps, cursor)

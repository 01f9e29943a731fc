"""Putting a circle's members in order, on one deal and over a week."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from ...store.circles.reading import DAYS_IN_A_WEEK, MemberAttempt
from ...store.records import LOSSES, UNAIDED_WINS, WINS, Origin, has_own_figures

_STARTED_AT = attrgetter("started_at")


class Standing(NamedTuple):
    """A member's result on one deal."""

    # Their best win or, without one, an attempt that is open, or else the last that they began.
    attempt: MemberAttempt
    is_first_attempt: bool

    @property
    def has_ended(self) -> bool:
        return self.attempt.result in WINS or self.attempt.result in LOSSES


class WeekRow(NamedTuple):
    # Members with as many days share a place.
    place: int
    member: str
    nickname: str
    # A bit for each day that they have won, with Monday's lowest.
    days: int


def standings(attempts: Iterable[MemberAttempt]) -> list[Standing]:
    """The winners in their order, then those who are still playing, and then those who have lost."""
    by_member = defaultdict(list)
    for attempt in attempts:
        by_member[attempt.member].append(attempt)
    found = filter(None, map(_standing_of, by_member.values()))
    return sorted(found, key=_order)


def places(in_order: Iterable[Standing]) -> Iterator[int]:
    """Results that read the same, to the second, share a place."""
    first_with: dict[tuple[int, bool, int, int], int] = {}
    for place, standing in enumerate(in_order, 1):
        tier, lacks_figures, moves, clock, _ = _order(standing)
        yield first_with.setdefault((tier, lacks_figures, moves, clock // 1000), place)


def _standing_of(attempts: list[MemberAttempt]) -> Standing | None:
    # An attempt that is not shown was an attempt all the same, so a later one is not the first.
    attempts.sort(key=_STARTED_AT)
    best = None
    for attempt in attempts:
        if attempt.imported or attempt.started_at < attempt.shown_from:
            continue
        standing = Standing(attempt, attempt is attempts[0])
        if best is None or _order(standing) <= _order(best):
            best = standing
    return best


def _order(standing: Standing) -> tuple[int, bool, int, int, str]:
    attempt, is_first_attempt = standing
    if attempt.result not in WINS:
        return 2, standing.has_ended, 0, 0, attempt.nickname.casefold()
    is_clean = is_first_attempt and attempt.result in UNAIDED_WINS and attempt.origin != Origin.REPLAY
    # Until Finish is pressed the last moves are not counted, and a replay's first moves were someone else's.
    lacks_figures = not has_own_figures(attempt.result, attempt.origin)
    return 0 if is_clean else 1, lacks_figures, attempt.move_count, attempt.clock, attempt.nickname


def week_table(days_won: Iterable[tuple[str, str, int | None]]) -> list[WeekRow]:
    """`days_won` has each member's id, nickname and days. Those who have won none are left out."""
    by_count = defaultdict(list)
    for member, nickname, days in days_won:
        if days:
            by_count[days.bit_count()].append((nickname.casefold(), member, nickname, days))

    rows: list[WeekRow] = []
    for count in range(DAYS_IN_A_WEEK, 0, -1):
        place = len(rows) + 1
        rows += [WeekRow(place, member, nickname, days) for _, member, nickname, days in sorted(by_count[count])]
    return rows

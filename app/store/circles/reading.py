"""Reading circles and their members' results. `app/play/circles` decides who may see what."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from sqlalchemy import Select, Text, TextClause, and_, bindparam, case, func, select, union_all

from ..compiled import constant, limited
from ..database import Database
from ..played_deals import ATTEMPT_COLUMNS
from ..players import THIS_PLAYER
from ..records import AttemptRow, DealKey
from ..schema import HAS_ENDED, HAS_OWN_WIN, IS_OPEN, attempts, circle_deals, circle_members, circles, played_deals
from .records import MOST_GAMES, Circle, Member, Proposal

DAYS_IN_A_WEEK = 7

CIRCLE_COLUMNS = [circles.c[name] for name in Circle._fields]
MEMBER_COLUMNS = [circle_members.c[name] for name in Member._fields]


class Glance(NamedTuple):
    """A circle as one browser finds it."""

    circle: Circle
    size: int
    # None unless the browser's player is a member.
    own_member_id: str | None
    is_founder: bool


class MemberAttempt(NamedTuple):
    member: str
    nickname: str
    shown_from: int
    result: str
    origin: str
    imported: int
    move_count: int
    clock: int
    started_at: int


class CircleListing(NamedTuple):
    circle: Circle
    size: int


_IN_CIRCLE = circle_members.c.circle == bindparam("circle")
_IS_OWN = circle_members.c.player == THIS_PLAYER
_BY_MEMBER = attempts.c.player == circle_members.c.player
_OF_GAME = attempts.c.game == bindparam("game")
_SIZE = select(func.count()).where(circle_members.c.circle == circles.c.id).correlate(circles).scalar_subquery()

_MEMBER_IDS = select(circle_members.c.id).where(_IN_CIRCLE)
_OWN_MEMBER_ID = _MEMBER_IDS.where(_IS_OWN).scalar_subquery()
_FOUNDER_ID = limited(_MEMBER_IDS.order_by(circle_members.c.joined_at), constant(1)).scalar_subquery()

_GLANCE = select(*CIRCLE_COLUMNS, _SIZE, _OWN_MEMBER_ID, _FOUNDER_ID).where(circles.c.id == bindparam("circle"))
_OWN_CIRCLES = (
    select(*CIRCLE_COLUMNS, _SIZE)
    .join_from(circle_members, circles)
    .where(_IS_OWN)
    .order_by(circle_members.c.joined_at)
)
MEMBERS = select(*MEMBER_COLUMNS).where(_IN_CIRCLE).order_by(circle_members.c.joined_at)
_PROPOSALS = (
    select(*(circle_deals.c[name] for name in Proposal._fields), circle_members.c.nickname)
    .join_from(circle_deals, circle_members)
    .where(circle_deals.c.circle == bindparam("circle"))
    .order_by(circle_deals.c.proposed_at.desc())
)
_CIRCLES_WITH_DEAL = (
    select(circle_deals.c.circle)
    .join_from(circle_members, circle_deals, circle_deals.c.circle == circle_members.c.circle)
    .where(_IS_OWN, circle_deals.c.game == bindparam("game"), circle_deals.c.deal == bindparam("deal"))
)
_AT_DEAL = (_OF_GAME, attempts.c.deal == bindparam("deal"))


def _select_member_attempts(condition: TextClause) -> Select[Any]:
    """The outer join makes the database go member by member, and not through everyone who has played the deal."""
    return (
        select(circle_members.c.id, circle_members.c.nickname, circle_members.c.shown_from)
        .add_columns(*(attempts.c[name] for name in MemberAttempt._fields[3:]))
        .outerjoin_from(circle_members, attempts, and_(_BY_MEMBER, *_AT_DEAL, condition))
        .where(_IN_CIRCLE, func.coalesce(attempts.c.result, constant("")) != constant(""))
    )


# Asked for apart, the ended attempts come from `ix_attempts_ended`, and only the open ones' rows are fetched.
_ATTEMPTS_AT_DEAL = union_all(_select_member_attempts(HAS_ENDED), _select_member_attempts(IS_OPEN))
_WHOLE_ATTEMPT = (
    select(*ATTEMPT_COLUMNS)
    .join_from(circle_members, attempts, _BY_MEMBER)
    .where(circle_members.c.id == bindparam("member"), *_AT_DEAL)
    .where(*(attempts.c[name] == bindparam(name) for name in MemberAttempt._fields[3:]))
)


def _select_days_won() -> Select[Any, Any, Any]:
    """For each member, a number with a bit for each day of a week."""
    days = [bindparam(f"day_{index}", type_=Text) for index in range(DAYS_IN_A_WEEK)]
    bit = case(*((day, constant(1 << index)) for index, day in enumerate(days)), value=played_deals.c.daily)
    bits = (
        select(func.sum(bit.distinct()))
        .where(played_deals.c.player == circle_members.c.player, played_deals.c.daily.between(days[0], days[-1]))
        .where(played_deals.c.game.in_([bindparam(f"game_{index}") for index in range(MOST_GAMES)]))
        .where(HAS_OWN_WIN, played_deals.c.own_win_began >= circle_members.c.shown_from)
    )
    return select(circle_members.c.id, circle_members.c.nickname, bits.scalar_subquery()).where(_IN_CIRCLE)


_DAYS_WON = _select_days_won()


class CircleReader:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read = database.read_compiled

    def glance(self, circle_id: str, browser: str) -> Glance | None:
        for *fields, size, own_id, founder_id in self._read(_GLANCE, {"circle": circle_id, "browser": browser}):
            return Glance(Circle._make(fields), size, own_id, is_founder=own_id == founder_id)
        return None

    def own_circles(self, browser: str) -> list[CircleListing]:
        """In the order in which the player joined them."""
        rows = self._read(_OWN_CIRCLES, {"browser": browser})
        return [CircleListing(Circle._make(fields), size) for *fields, size in rows]

    def all_circles(self) -> list[CircleListing]:
        with self._database.connect() as connection:
            rows = connection.execute(select(*CIRCLE_COLUMNS, _SIZE).order_by(circles.c.made_at))
            return [CircleListing(Circle._make(fields), size) for *fields, size in rows]

    def own_circles_with(self, browser: str, key: DealKey) -> set[str]:
        """The ids of the player's circles in which this deal has been proposed."""
        return {circle_id for (circle_id,) in self._read(_CIRCLES_WITH_DEAL, {"browser": browser, **key._asdict()})}

    def members(self, circle_id: str) -> list[Member]:
        """The founder comes first."""
        return list(map(Member._make, self._read(MEMBERS, {"circle": circle_id})))

    def proposals(self, circle_id: str) -> list[tuple[Proposal, str]]:
        """The newest first, each with its member's nickname."""
        rows = self._read(_PROPOSALS, {"circle": circle_id})
        return [(Proposal._make(fields), nickname) for *fields, nickname in rows]

    def attempts_at(self, circle_id: str, key: DealKey) -> list[MemberAttempt]:
        """Every member's attempts at a deal, also those that the circle must not be shown."""
        return list(map(MemberAttempt._make, self._read(_ATTEMPTS_AT_DEAL, {"circle": circle_id, **key._asdict()})))

    def whole_attempt(self, attempt: MemberAttempt, key: DealKey) -> AttemptRow | None:
        """It is None if the attempt has been played on since it was read."""
        rows = self._read(_WHOLE_ATTEMPT, attempt._asdict() | key._asdict())
        return AttemptRow._make(rows[0]) if rows else None

    def days_won(self, circle_id: str, games: Sequence[str], week: Sequence[str]) -> list[tuple[str, str, int | None]]:
        """Each member's id and nickname, and a bit for each of seven days whose deal they have won as a member."""
        parameters = {f"day_{index}": day for index, day in enumerate(week)}
        parameters |= {f"game_{index}": game for index, game in zip_longest(range(MOST_GAMES), games, fillvalue="")}
        return self._read(_DAYS_WON, parameters | {"circle": circle_id})

"""Making, joining, running and leaving circles."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import tzinfo

from ...rules import Game
from ...store.circles.changing import CircleChange, CircleWriter
from ...store.circles.records import MOST_GAMES, Circle, Member, Proposal
from ...store.records import DealKey
from ..wall_clock import now, start_of_today, today
from .faults import CircleError, Fault
from .links import Link, new_id, new_invitation
from .names import look_alike, read_name, read_nickname

MOST_MEMBERS = 200
MOST_CIRCLES = 20
PROPOSALS_KEPT = 20
# A second circle with the same name and games within so many milliseconds is the same form, sent again.
_SENT_TWICE_WITHIN = 60_000


class Membership:
    """Every method waits for the database, so call it on a thread. Each raises `CircleError` and then changes nothing.

    Doing any of these twice, as a double click does, is the same as doing it once.
    """

    def __init__(self, store: CircleWriter) -> None:
        self._store = store

    def found(self, browser: str, name: str, games: Sequence[Game], nickname: str, zone: tzinfo) -> Circle:
        circle = Circle(new_id(), new_invitation(), read_name(name), _stored_form(games), made_at=now())
        nickname = read_nickname(nickname)
        with self._store.changing(circle.id, browser, new_player_at=circle.made_at) as change:
            for own in change.own_circles():
                is_alike = (own.name, own.games) == (circle.name, circle.games)
                if is_alike and circle.made_at - own.made_at < _SENT_TWICE_WITHIN:
                    return own
            change.create(circle)
            _join(change, nickname, zone)
        return circle

    def join(self, browser: str, link: Link, nickname: str, zone: tzinfo) -> Circle:
        with self._store.changing(link.circle_id, browser, new_player_at=now()) as change:
            circle = change.circle
            if circle and change.own_member_id:
                return circle
            if not circle or not change.members or not link.invites_to(circle):
                raise CircleError(Fault.NOT_FOUND)
            _join(change, read_nickname(nickname), zone)
        return circle

    def change_nickname(self, browser: str, link: Link, nickname: str) -> None:
        with self._as_member(browser, link) as (change, own_id):
            nickname = read_nickname(nickname)
            _check_is_free(change, nickname)
            change.rename(own_id, nickname)

    def leave(self, browser: str, link: Link) -> None:
        """The last to leave closes the circle."""
        with self._store.changing(link.circle_id, browser) as change:
            if change.own_member_id and len(change.members) == 1:
                change.close()
            elif change.own_member_id:
                change.remove(change.own_member_id)

    def propose(self, browser: str, link: Link, key: DealKey, zone: tzinfo) -> None:
        with self._as_member(browser, link) as (change, own_id):
            change.propose(Proposal(key.game, key.deal, own_id, today(zone).isoformat(), now()), PROPOSALS_KEPT)

    def withdraw(self, browser: str, link: Link, key: DealKey) -> None:
        """A member may withdraw their own proposal, and the founder any."""
        with self._as_member(browser, link) as (change, own_id):
            change.withdraw(key, only_by=None if _is_founder(change) else own_id)

    def edit(self, browser: str, link: Link, name: str, games: Sequence[Game]) -> None:
        with self._as_member(browser, link) as (change, _):
            _check_is_founder(change)
            change.update(name=read_name(name), games=_stored_form(games))

    def remove(self, browser: str, link: Link, member_id: str) -> None:
        """The invitation is replaced, since the one who is removed knows it."""
        with self._as_member(browser, link) as (change, _):
            _check_is_founder(change)
            if any(member.id == member_id for member in change.members[1:]):
                change.remove(member_id)
                change.update(invitation=new_invitation())

    def close(self, browser: str, link: Link) -> None:
        with self._store.changing(link.circle_id, browser) as change:
            if change.own_member_id:
                _check_is_founder(change)
                change.close()

    @contextmanager
    def _as_member(self, browser: str, link: Link) -> Iterator[tuple[CircleChange, str]]:
        with self._store.changing(link.circle_id, browser) as change:
            if not change.own_member_id:
                raise CircleError(Fault.NOT_FOUND)
            yield change, change.own_member_id


def _stored_form(games: Sequence[Game]) -> str:
    if len(games) > MOST_GAMES:
        raise CircleError(Fault.TOO_MANY_GAMES, MOST_GAMES)
    return " ".join(game.id for game in games)


def _join(change: CircleChange, nickname: str, zone: tzinfo) -> None:
    if len(change.members) >= MOST_MEMBERS:
        raise CircleError(Fault.FULL, MOST_MEMBERS)
    if len(change.own_circles()) >= MOST_CIRCLES:
        raise CircleError(Fault.TOO_MANY_CIRCLES, MOST_CIRCLES)
    _check_is_free(change, nickname)
    # Servers' clocks may differ, and a newcomer must never seem to have come before the founder.
    joined_at = max([now(), *(member.joined_at + 1 for member in change.members)])
    change.join_as(Member(new_id(), nickname, joined_at, shown_from=start_of_today(zone)))


def _check_is_free(change: CircleChange, nickname: str) -> None:
    others = [member for member in change.members if member.id != change.own_member_id]
    if any(look_alike(member.nickname, nickname) for member in others):
        raise CircleError(Fault.NICKNAME_TAKEN)


def _is_founder(change: CircleChange) -> bool:
    return change.members[0].id == change.own_member_id


def _check_is_founder(change: CircleChange) -> None:
    if not _is_founder(change):
        raise CircleError(Fault.NOT_FOUNDER)

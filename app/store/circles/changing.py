"""Changing a circle. It is locked meanwhile, so what the caller has checked holds until the change is stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, delete, func, insert, select, update

from ..database import Database
from ..players import ensure_player, locked_player
from ..records import DealKey
from ..schema import circle_deals, circle_members, circles, players
from .reading import CIRCLE_COLUMNS, MEMBERS
from .records import Circle, Member, Proposal


class CircleChange:
    """One transaction, on behalf of one player. An exception takes it all back."""

    def __init__(self, database: Database, connection: Connection, player: str | None, circle_id: str) -> None:
        self._database = database
        self._connection = connection
        self._player = player
        self._circle_id = circle_id
        self._is_this_circle = circles.c.id == circle_id
        row = connection.execute(select(*CIRCLE_COLUMNS).where(self._is_this_circle).with_for_update()).first()
        self.circle = Circle._make(row) if row else None
        # The founder comes first.
        self.members = list(map(Member._make, connection.execute(MEMBERS, {"circle": circle_id})))
        own_id = select(circle_members.c.id).filter_by(circle=circle_id, player=player)
        self.own_member_id: str | None = connection.scalar(own_id)

    def own_circles(self) -> list[Circle]:
        query = select(*CIRCLE_COLUMNS).join_from(circle_members, circles)
        return list(map(Circle._make, self._connection.execute(query.where(circle_members.c.player == self._player))))

    def create(self, circle: Circle) -> None:
        self._connection.execute(insert(circles).values(circle._asdict()))

    def update(self, **fields: str) -> None:
        self._connection.execute(update(circles).where(self._is_this_circle).values(fields))

    def close(self) -> None:
        self._connection.execute(delete(circles).where(self._is_this_circle))

    def join_as(self, member: Member) -> None:
        row = {"circle": self._circle_id, "player": self._player, **member._asdict()}
        self._connection.execute(insert(circle_members).values(row))
        self._connection.execute(update(players).filter_by(id=self._player).values(active_at=member.joined_at))

    def rename(self, member_id: str, nickname: str) -> None:
        self._connection.execute(update(circle_members).filter_by(id=member_id).values(nickname=nickname))

    def remove(self, member_id: str) -> None:
        self._connection.execute(delete(circle_members).filter_by(id=member_id))

    def propose(self, proposal: Proposal, most_kept: int) -> None:
        """A deal that is there already stays as it is. The oldest go, to make room."""
        new_row = self._database.insert(circle_deals).values(circle=self._circle_id, **proposal._asdict())
        self._connection.execute(new_row.on_conflict_do_nothing())
        in_circle = circle_deals.c.circle == self._circle_id
        newest = select(circle_deals.c.proposed_at).where(in_circle).order_by(circle_deals.c.proposed_at.desc())
        oldest_kept = select(func.min(newest.limit(most_kept).subquery().c.proposed_at)).scalar_subquery()
        self._connection.execute(delete(circle_deals).where(in_circle, circle_deals.c.proposed_at < oldest_kept))

    def withdraw(self, key: DealKey, only_by: str | None) -> None:
        """With `only_by`, a proposal by any other member stays."""
        statement = delete(circle_deals).filter_by(circle=self._circle_id, **key._asdict())
        self._connection.execute(statement.filter_by(member=only_by) if only_by else statement)


class CircleWriter:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def changing(self, circle_id: str, browser: str, new_player_at: int | None = None) -> Iterator[CircleChange]:
        """With `new_player_at`, a browser that has no player gets one. A player is always locked before a circle."""
        with self._database.transaction() as connection:
            if new_player_at is None:
                player = locked_player(self._database, connection, browser)
            else:
                player = ensure_player(self._database, connection, browser, new_player_at)
            yield CircleChange(self._database, connection, player, circle_id)

    def remove(self, circle_id: str) -> bool:
        """For the host. Returns whether there was such a circle."""
        with self._database.writing() as connection:
            return connection.execute(delete(circles).filter_by(id=circle_id)).rowcount > 0

"""What becomes of a player's circles when the player is merged into another, or deleted."""

from sqlalchemy import Connection, delete, exists, select, update

from ..schema import circle_deals, circle_members, circles

_IS_EMPTY = ~exists().where(circle_members.c.circle == circles.c.id)


def lock_circles_of(connection: Connection, player: str | None) -> list[str]:
    """Returns their ids. They are locked in order, so that no two transactions wait for each other."""
    own = select(circle_members.c.circle).where(circle_members.c.player == player)
    query = select(circles.c.id).where(circles.c.id.in_(own)).order_by(circles.c.id)
    return list(connection.scalars(query.with_for_update()))


def hand_over_circles(connection: Connection, player: str, to: str) -> None:
    """In a circle that both belong to, the earlier membership stays, so a founder stays the founder."""
    for circle_id in lock_circles_of(connection, player):
        in_circle = select(circle_members.c.id).filter_by(circle=circle_id)
        of_both = in_circle.where(circle_members.c.player.in_([player, to]))
        memberships = connection.scalars(of_both.order_by(circle_members.c.joined_at)).all()
        if not memberships:
            # They were removed while the lock was awaited.
            continue
        kept, *later = memberships
        connection.execute(update(circle_deals).where(circle_deals.c.member.in_(later)).values(member=kept))
        connection.execute(delete(circle_members).where(circle_members.c.id.in_(later)))
        connection.execute(update(circle_members).filter_by(id=kept).values(player=to))


def remove_empty_circles(connection: Connection, among: list[str] | None = None) -> None:
    statement = delete(circles).where(_IS_EMPTY)
    connection.execute(statement if among is None else statement.where(circles.c.id.in_(among)))

"""What is stored about a circle. Its results are not: they are read from its members' own attempts."""

from typing import NamedTuple

MOST_GAMES = 3


class Circle(NamedTuple):
    # It never changes, and opens the circle only for its members.
    id: str
    # The secret that lets anyone join. It is replaced when a member is removed.
    invitation: str
    name: str
    # The ids of its games, with spaces between them.
    games: str
    made_at: int


class Member(NamedTuple):
    # It names them in this circle's pages, and says nothing of who they are elsewhere.
    id: str
    nickname: str
    # No two in a circle are the same. Whoever has the earliest is the founder, so no circle is ever without one.
    joined_at: int
    # The start of the day on which they joined, where they were. No attempt from before it is shown.
    shown_from: int


class Proposal(NamedTuple):
    """A deal that a member has put to the circle. It goes when they do."""

    game: str
    deal: str
    member: str
    # The member's date at the time.
    day: str
    proposed_at: int

"""The table of games."""

from dataclasses import replace

from .game import Build, Carry, Game, Gap, Match, Row


def face_up(first: int, last: int, times: int = 1) -> tuple[Row, ...]:
    return (Row(range(first, last + 1), face_up=True),) * times


def face_down(first: int, last: int, times: int = 1) -> tuple[Row, ...]:
    return (Row(range(first, last + 1), face_up=False),) * times


def staircase(last: int, steps: int) -> tuple[Row, ...]:
    """Face-down rows that start at the second column, then the third, and so on."""
    return tuple(Row(range(first, last + 1), face_up=False) for first in range(2, steps + 2))


YUKON = Game(
    "yukon",
    columns=7,
    rows=staircase(7, steps=6) + face_up(2, 7, times=4) + face_up(1, 7),
    build=Build(Match.OTHER_COLOUR),
    carry=Carry.ANY_GROUP,
    gap=Gap.KING,
    take_back=True,
)
BELEAGUERED_CASTLE = Game(
    "beleaguered-castle",
    columns=8,
    rows=face_up(1, 8, times=6),
    build=Build(Match.ANY_SUIT),
    carry=Carry.ONE_CARD,
    gap=Gap.ANY_CARD,
    aces_home=True,
)

GAMES = {
    game.id: game
    for game in (
        YUKON,
        replace(YUKON, id="russian", build=Build(Match.SAME_SUIT)),
        replace(YUKON, id="alaska", build=Build(Match.SAME_SUIT, either_way=True)),
        replace(YUKON, id="double-yukon", decks=2, columns=10, rows=staircase(10, steps=8) + face_up(1, 10, times=6)),
        BELEAGUERED_CASTLE,
        replace(BELEAGUERED_CASTLE, id="castle", build=Build(Match.ANY_SUIT, either_way=True)),
    )
}

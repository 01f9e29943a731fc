"""The table of games."""

from dataclasses import replace

from .game import Build, Carry, Game, Gap, Match, Row, Stock


def face_up(first: int, last: int, times: int = 1) -> tuple[Row, ...]:
    return (Row(range(first, last + 1), face_up=True),) * times


def face_down(first: int, last: int, times: int = 1) -> tuple[Row, ...]:
    return (Row(range(first, last + 1), face_up=False),) * times


def staircase(last: int, steps: int) -> tuple[Row, ...]:
    """Face-down rows that start at the second column, then the third, and so on."""
    return tuple(Row(range(first, last + 1), face_up=False) for first in range(2, steps + 2))


def right_to_left(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    return tuple(replace(row, columns=row.columns[::-1]) for row in rows)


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
KLONDIKE = Game(
    "klondike",
    columns=7,
    rows=right_to_left(staircase(7, steps=6) + face_up(1, 7)),
    build=Build(Match.OTHER_COLOUR),
    carry=Carry.RUN,
    gap=Gap.KING,
    take_back=True,
    stock=Stock.TO_WASTE,
)
FREECELL = Game(
    "freecell",
    columns=8,
    rows=face_up(1, 8, times=6) + face_up(1, 4),
    build=Build(Match.OTHER_COLOUR),
    carry=Carry.RUN,
    gap=Gap.ANY_CARD,
    cells=4,
    limited_by_space=True,
    microsoft_deals_below=2**33,
)
SPIDER = Game(
    "spider",
    decks=2,
    columns=10,
    rows=(*face_down(1, 10, times=4), Row((1, 4, 7, 10), face_up=False), *face_up(1, 10)),
    build=Build(Match.ANY_SUIT),
    carry=Carry.SUIT_RUN,
    gap=Gap.ANY_CARD,
    stock=Stock.TO_COLUMNS,
    whole_runs_home=True,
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
        KLONDIKE,
        replace(KLONDIKE, id="klondike-3", draw=3),
        FREECELL,
        replace(SPIDER, id="spider-1", suits="CCCC"),
        replace(SPIDER, id="spider-2", suits="CCHH"),
        SPIDER,
    )
}

"""Spider and its variants: the cards are sorted in the columns, and leave as whole runs."""

from dataclasses import replace

from ..game import Game
from ..mechanics import Build, Carry, Gap, Match, Row, Stock
from ..mechanics.opening import face_down, face_up

SPIDER = Game(
    id="spider",
    decks=2,
    columns=10,
    rows=(*face_down(1, 10, times=4), Row((1, 4, 7, 10), face_up=False), *face_up(1, 10)),
    build=Build(Match.ANY_SUIT),
    carry=Carry.SUIT_RUN,
    gap=Gap.ANY_CARD,
    stock=Stock.TO_COLUMNS,
    whole_runs_home=True,
)

GAMES = (
    replace(SPIDER, id="spider-1", suits="CCCC"),
    replace(SPIDER, id="spider-2", suits="CCHH"),
    SPIDER,
)

"""Klondike and its variants: part of the pack is drawn from a stock onto a waste."""

from dataclasses import replace

from ..game import Game
from ..mechanics import Build, Carry, Gap, Match, Stock
from ..mechanics.opening import face_up, right_to_left, staircase

KLONDIKE = Game(
    id="klondike",
    columns=7,
    rows=right_to_left(staircase(7, steps=6) + face_up(1, 7)),
    build=Build(Match.OTHER_COLOUR),
    carry=Carry.RUN,
    gap=Gap.KING,
    take_back=True,
    stock=Stock.TO_WASTE,
)

GAMES = (
    KLONDIKE,
    replace(KLONDIKE, id="klondike-3", draw=3),
)

"""Yukon and its variants: there is no stock, and any face-up card moves with all that lies on it."""

from dataclasses import replace

from ..game import Game
from ..mechanics import Build, Carry, Gap, Match
from ..mechanics.opening import face_up, staircase

YUKON = Game(
    id="yukon",
    columns=7,
    rows=staircase(7, steps=6) + face_up(2, 7, times=4) + face_up(1, 7),
    build=Build(Match.OTHER_COLOUR),
    carry=Carry.ANY_GROUP,
    gap=Gap.KING,
    take_back=True,
)

GAMES = (
    YUKON,
    replace(YUKON, id="russian", build=Build(Match.SAME_SUIT)),
    replace(YUKON, id="alaska", build=Build(Match.SAME_SUIT, either_way=True)),
    replace(YUKON, id="double-yukon", decks=2, columns=10, rows=staircase(10, steps=8) + face_up(1, 10, times=6)),
)

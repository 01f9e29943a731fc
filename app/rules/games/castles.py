"""Beleaguered Castle and its variants: every card is face up, and one moves at a time."""

from dataclasses import replace

from ..game import Game
from ..mechanics import Build, Carry, Gap, Match
from ..mechanics.opening import face_up

BELEAGUERED_CASTLE = Game(
    id="beleaguered-castle",
    columns=8,
    rows=face_up(1, 8, times=6),
    build=Build(Match.ANY_SUIT),
    carry=Carry.ONE_CARD,
    gap=Gap.ANY_CARD,
    aces_home=True,
)

GAMES = (
    BELEAGUERED_CASTLE,
    replace(BELEAGUERED_CASTLE, id="castle", build=Build(Match.ANY_SUIT, either_way=True)),
)

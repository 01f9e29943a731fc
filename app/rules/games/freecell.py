"""FreeCell and its variants: every card is face up, and cells hold one card each."""

from ..game import Game
from ..mechanics import Build, Carry, Gap, Match
from ..mechanics.opening import face_up

FREECELL = Game(
    id="freecell",
    columns=8,
    rows=face_up(1, 8, times=6) + face_up(1, 4),
    build=Build(Match.OTHER_COLOUR),
    carry=Carry.RUN,
    gap=Gap.ANY_CARD,
    cells=4,
    limited_by_space=True,
    # In PySolFC only FreeCell itself follows Microsoft's numbers this far, so a variant sets this back to 32_000.
    microsoft_deals_below=2**33,
)

GAMES = (FREECELL,)

"""Games that Kabal does not offer, made of rules that the solver knows."""

from dataclasses import replace

from app.rules import GAMES, Build, Carry, Gap, Match

NEW_GAMES = [
    replace(GAMES["freecell"], id="in-suit", build=Build(Match.SAME_SUIT), gap=Gap.KING),
    replace(GAMES["klondike-3"], id="with-cells", cells=2, draw=2, carry=Carry.ANY_GROUP),
]

"""How Beleaguered Castle and its variants are presented."""

from ..text.language import N_
from .presentation import CASTLES, Guide, Presentation

CASTLES_GUIDE = Guide(
    introduction=N_(
        "The castles hide nothing: every card is in view, and the rows stand like walls round the "
        "foundations. Beleaguered Castle was first printed in 1883, in Dick’s Games of Patience."
    ),
    comparison=N_(
        "Beleaguered Castle is FreeCell without the cells, and without regard to colour. Castle is the easier "
        "form: it differs only in building up as well as down."
    ),
    advice=(
        N_("Plan several moves before you make one. A single careless move can lock the game."),
        N_("Dig out the twos, then the threes."),
        N_("Empty a column early. It is the only spare room you will get."),
        N_("Leave a card on the table if a lower one needs it to land on."),
    ),
)

PRESENTATIONS = (
    Presentation(
        game_id="beleaguered-castle",
        name=N_("Beleaguered Castle"),
        heading=CASTLES,
        tagline=N_("Every card in view, and one moves at a time."),
        picture="4C TS 9H | AS | 2D KC QC",
        guide=CASTLES_GUIDE,
        relatives=("castle", "freecell"),
    ),
    Presentation(
        game_id="castle",
        name=N_("Castle"),
        heading=CASTLES,
        tagline=N_("The gentler siege: build up as well as down."),
        picture="6S 7D 8C | AH | JC TD JH",
        guide=CASTLES_GUIDE,
        relatives=("beleaguered-castle", "freecell"),
    ),
)

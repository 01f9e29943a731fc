"""How Klondike and its variants are presented."""

from ..text.language import N_
from .presentation import KLONDIKE_AND_FREECELL, Guide, Presentation, Variant

KLONDIKE_GUIDE = Guide(
    introduction=N_(
        "Klondike is the game that most people mean by solitaire. Part of the pack waits in the stock, and "
        "you may go through it as often as you like."
    ),
    comparison=N_(
        "Drawing one card lets you reach everything in the stock. Drawing three shows only every third card, "
        "so the order of play matters. Yukon is Klondike with the stock dealt out and freer moves."
    ),
    advice=(
        N_("Prefer the move that turns up a card, and the deepest column when you can choose."),
        N_("Do not empty a column unless a king is ready for it."),
        N_("Keep the foundations about level, so that red and black cards still have something to land on."),
        N_("When you draw three, each card that you take from the waste changes what the next pass shows."),
    ),
)

PRESENTATIONS = (
    Presentation(
        game_id="klondike",
        name=N_("Klondike"),
        heading=KLONDIKE_AND_FREECELL,
        tagline=N_("The one everybody knows, drawing one card at a time."),
        picture="- | 4H | - 9S 8H 7C",
        guide=KLONDIKE_GUIDE,
        relatives=("klondike-3", "yukon"),
        variant=Variant(choice=N_("Cards to draw"), option=N_("Draw 1")),
    ),
    Presentation(
        game_id="klondike-3",
        name=N_("Klondike, draw 3"),
        heading=KLONDIKE_AND_FREECELL,
        tagline=N_("Three at a time, and only the top one plays."),
        picture="- | JC 2D 9H | - - TS",
        guide=KLONDIKE_GUIDE,
        relatives=("klondike", "yukon"),
        variant=Variant(choice=N_("Cards to draw"), option=N_("Draw 3")),
    ),
)

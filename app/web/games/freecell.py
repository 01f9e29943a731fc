"""How FreeCell and its variants are presented."""

from ..text.language import N_
from .presentation import KLONDIKE_AND_FREECELL, Guide, Presentation

FREECELL_GUIDE = Guide(
    introduction=N_(
        "In FreeCell every card is in view, and four cells give you room to work. The deal numbers are the "
        "well-known Microsoft ones: try 617, or 11982, which cannot be won."
    ),
    comparison=N_(
        "FreeCell builds like Klondike, but hides nothing and lets any card start a column. Take away its "
        "cells and you are close to Beleaguered Castle."
    ),
    advice=(
        N_("Find the aces and twos before you move, and plan how to free them."),
        N_("Put a card in a cell only when you can see how it will get out."),
        N_("An empty column is worth more than a free cell."),
        N_("Build long runs on high cards, where they are out of the way."),
    ),
)

PRESENTATIONS = (
    Presentation(
        game_id="freecell",
        name=N_("FreeCell"),
        heading=KLONDIKE_AND_FREECELL,
        tagline=N_("Four cells to park in. Nearly every deal can be won."),
        picture="QD | 3S JH TC | 8D 7S 6H",
        guide=FREECELL_GUIDE,
        relatives=("klondike", "beleaguered-castle"),
    ),
)

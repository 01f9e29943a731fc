"""How Yukon and its variants are presented."""

from ..text.language import N_
from .presentation import YUKONS, Guide, Presentation

YUKON_GUIDE = Guide(
    introduction=N_(
        "The Yukon games put every card on the table from the start and let you move whole heaps of them. "
        "There is no stock to hope for, so the result is mostly up to you."
    ),
    comparison=N_(
        "Yukon grew out of Klondike, and drops two things: the stock, and the need for a group to be in "
        "order. Russian Solitaire builds in suit, which leaves far fewer moves. Alaska gives some back by "
        "building both ways, and Double Yukon is the long form."
    ),
    advice=(
        N_("Look over the whole table before you make the first move you see."),
        N_("Go for the face-down cards first, above all in the two deepest columns."),
        N_("To reach a buried card, look for a place for the card just on top of it. The whole load goes at once."),
        N_("Keep a low card on the table while another may still need to land on it."),
        N_("When a column comes free, give it to the king that uncovers the most."),
    ),
)

PRESENTATIONS = (
    Presentation(
        game_id="yukon",
        name=N_("Yukon"),
        heading=YUKONS,
        tagline=N_("Move any face-up card, with all that lies on it."),
        picture="- - 8D | - 7C QH 6D | KS QD",
        guide=YUKON_GUIDE,
        relatives=("klondike", "russian", "alaska", "double-yukon"),
    ),
    Presentation(
        game_id="russian",
        name=N_("Russian Solitaire"),
        heading=YUKONS,
        tagline=N_("Yukon built in suit. Few deals can be won."),
        picture="- 9H 8H | - - 4S JD | QS JS TS",
        guide=YUKON_GUIDE,
        relatives=("yukon", "alaska"),
    ),
    Presentation(
        game_id="alaska",
        name=N_("Alaska"),
        heading=YUKONS,
        tagline=N_("Yukon built in suit, up or down as you please."),
        picture="- 8C 9C TC | - - 5D | QH JH",
        guide=YUKON_GUIDE,
        relatives=("yukon", "russian"),
    ),
    Presentation(
        game_id="double-yukon",
        name=N_("Double Yukon"),
        heading=YUKONS,
        tagline=N_("The long form: two decks on ten columns."),
        picture="- KH QS | - - 5C 5C | - KH QC",
        guide=YUKON_GUIDE,
        relatives=("yukon", "klondike"),
    ),
)

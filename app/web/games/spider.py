"""How Spider and its variants are presented."""

from ..text.language import N_
from .presentation import SPIDERS, Guide, Presentation, Variant

SPIDER_GUIDE = Guide(
    introduction=N_(
        "Spider is played with two decks, and all the sorting is done in the columns. It is a long game in "
        "which order is built, buried and dug out again."
    ),
    comparison=N_(
        "The three Spiders have the same rules and differ only in their suits. With one suit every run can "
        "move. With two or four, a mixed run is stuck until you take it apart."
    ),
    advice=(
        N_("Build in suit whenever you can."),
        N_("Empty a column early, and use it to sort mixed runs."),
        N_("Make every useful move before you deal, since each deal buries your work."),
        N_("Build on high cards first. Nothing can go on an ace."),
    ),
)

PRESENTATIONS = (
    Presentation(
        game_id="spider-1",
        name=N_("Spider, one suit"),
        heading=SPIDERS,
        tagline=N_("Build runs from king to ace. The place to start."),
        picture="- KC QC | - - 4C | 9C 8C 7C",
        guide=SPIDER_GUIDE,
        relatives=("spider-2", "spider"),
        variant=Variant(choice=N_("Suits"), option=N_("1 suit")),
    ),
    Presentation(
        game_id="spider-2",
        name=N_("Spider, two suits"),
        heading=SPIDERS,
        tagline=N_("Any card stacks, but only a suit moves together."),
        picture="- JH TH | - 6C 5H | - - QC",
        guide=SPIDER_GUIDE,
        relatives=("spider-1", "spider"),
        variant=Variant(choice=N_("Suits"), option=N_("2 suits")),
    ),
    Presentation(
        game_id="spider",
        name=N_("Spider"),
        heading=SPIDERS,
        tagline=N_("All four suits: long, and hard to win."),
        picture="- 9S 8D | - - KH | 5C 4C 3H",
        guide=SPIDER_GUIDE,
        relatives=("spider-1", "spider-2"),
        variant=Variant(choice=N_("Suits"), option=N_("4 suits")),
    ),
)

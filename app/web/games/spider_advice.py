"""The advice for Spider and its relatives."""

from dataclasses import replace

from ...rules.setups import Theme
from ..text.language import N_
from .advice import Advice, Line
from .claims import (
    Allows,
    Buries,
    EmptyColumns,
    EndsInRun,
    GoesHome,
    LiesOn,
    Never,
    Not,
    TurnsUp,
)

# What Spider shows holds only clubs and hearts, which are the suits of two-suit Spider. One-suit Spider has only clubs.

BUILD_IN_SUIT = Advice(
    text=N_("Build in suit whenever you can."),
    theme=Theme.IN_SUIT,
    position="t1: <2H> <KC> 7C | t2: <4C> <QH> 8C | t3: <JC> <3H> 8H | t4: <5H> 9H",
    recommended=Line(
        moves="t1-t2",
        caption=N_("Move the %(7C)s onto the %(8C)s. The two are now a run, and can move together onto the %(9H)s."),
        claims=(Allows("t2-t4x2"),),
    ),
    tempting=Line(
        moves="t1-t3",
        caption=N_(
            "The %(7C)s also fits on the %(8H)s, but that eight then cannot move until you take the seven off again."
        ),
        claims=(Not(Allows("t3-t4x2")),),
    ),
)

HIGH_CARDS_FIRST = Advice(
    text=N_("When you have to mix suits, move the higher cards first."),
    position="t1: <9H> <KC> 5C | t2: <2C> <JH> 6H | t3: <QH> <3H> 7C",
    recommended=Line(
        moves="t2-t3 t1-t3",
        caption=N_("Move the %(6H)s onto the %(7C)s, then the %(5C)s onto the six. Two cards turn up."),
        claims=(TurnsUp(2),),
    ),
    tempting=Line(
        moves="t1-t2",
        caption=N_("If you start with the %(5C)s, it pins down the six, and only one card turns up."),
        claims=(TurnsUp(), Never(TurnsUp(2))),
    ),
)

SORT_THROUGH_A_GAP = Advice(
    text=N_("Empty a column early, and use it to sort your cards before you fill it."),
    theme=Theme.EMPTY_COLUMN,
    position="t1: | t2: <2H> 9C 8H | t3: <4C> <QH> 9H 8C | t4: <JC> <3H> KC",
    recommended=Line(
        moves="t2-t1 t3-t2 t1-t3",
        caption=N_(
            "Park the %(8H)s in the empty column. Move the %(8C)s onto the %(9C)s, then the parked eight onto the "
            "%(9H)s. Both pairs are now in suit, and the column is empty again."
        ),
        claims=(EndsInRun("t2", 2), EndsInRun("t3", 2), EmptyColumns()),
    ),
    tempting=Line(
        moves="t4-t1",
        caption=N_(
            "Moving the %(KC)s there turns up a card, but a king fits on nothing, so the space is gone. Sort first, "
            "and move the king afterwards."
        ),
        claims=(TurnsUp(), Never(EmptyColumns())),
    ),
)

SORT_ONE_SUIT_THROUGH_A_GAP = replace(
    SORT_THROUGH_A_GAP,
    position="t1: | t2: <QC> 5C 9C 4C | t3: <7C> <AC> TC | t4: <JC> <2C> KC",
    recommended=Line(
        moves="t2-t1 t2-t3 t1-t2",
        caption=N_(
            "Park the %(4C)s in the empty column. Move the %(9C)s onto the %(TC)s, then the four onto the %(5C)s. You "
            "have two new runs, and the column is empty again."
        ),
        claims=(EndsInRun("t2", 2), EndsInRun("t3", 2), EmptyColumns()),
    ),
)

MOVE_BEFORE_DEALING = Advice(
    text=N_("Make every useful move before you deal, because the new cards bury your work."),
    theme=Theme.BEFORE_DEALING,
    position="s: AC 2C 3C 4C 8C 9C TC QC JC KC | t1: <2C/2> <9C/2> 6C 5C | t2: <4C/2> 7C",
    recommended=Line(
        moves="t1-t2x2",
        caption=N_("Move the %(6C)s and the %(5C)s onto the %(7C)s now. You get a longer run and turn up a card."),
        claims=(EndsInRun("t2", 3), TurnsUp()),
    ),
    tempting=Line(
        moves="deal",
        caption=N_(
            "If you deal first, a new card lands on each column, and you will probably have to shift both to get this "
            "move back."
        ),
        claims=(Never(TurnsUp()),),
    ),
)

TURN_UP_CARDS = Advice(
    text=N_("Given the choice, make the move that turns up a card."),
    theme=Theme.TURN_UP,
    position="t1: <2C> QC 7C/2 | t2: <4C> 8C | t3: <KC> <TC> <3C> 7C",
    recommended=Line(
        moves="t3-t2",
        caption=N_(
            "Both sevens fit on the %(8C)s. Choose the %(7C)s on the right, which is lying on a face-down card."
        ),
        claims=(TurnsUp(),),
    ),
    tempting=Line(
        moves="t1-t2",
        caption=N_(
            "The %(7C/2)s on the left uncovers only a queen that you can already see, and it uses up the eight."
        ),
        claims=(Never(TurnsUp()),),
    ),
)

JOIN_THE_PIECES = Advice(
    text=N_("Look for pieces that add up to a complete run."),
    position="t1: KC QC JC TC 9C | t2: <2C/2> 8C 7C 6C 5C | t3: <JC/2> <7C/2> 4C 3C 2C AC",
    recommended=Line(
        moves="t2-t1x4 t3-t1x4",
        caption=N_(
            "Move the run from the %(8C)s onto the %(9C)s, then the run from the %(4C)s onto the %(5C)s. All thirteen "
            "cards leave the table, and you gain an empty column."
        ),
        claims=(GoesHome("KC"), EmptyColumns()),
    ),
)


JOIN_THE_PIECES_OF_ONE_PACK = replace(JOIN_THE_PIECES, substitutes={"2C/2": "2H", "JC/2": "JD", "7C/2": "7S"})

MIND_THE_LAST_DEAL = Advice(
    text=N_("The last deal covers only the first three columns, so keep your best runs out of them."),
    position="s: 2D JS 4C | t1: QS 8H 7H 6H | t2: <KD> QC | t3: <5S> 3D | t4: <TC> 9H",
    recommended=Line(
        moves="t1-t4x3 deal",
        caption=N_(
            "Three cards are left in the stock. Move the run from the %(8H)s onto the %(9H)s in the fourth column, and "
            "the deal will not touch it."
        ),
        claims=(EndsInRun("t4", 4),),
    ),
    tempting=Line(
        moves="deal",
        caption=N_(
            "If you deal first, a card lands on the %(6H)s, and the run is stuck until you can move that card away."
        ),
        claims=(Buries("6H", depth=1), Never(LiesOn("8H", "9H"))),
    ),
)

SHORT_COLUMNS_FIRST = Advice(
    text=N_("Start by emptying the short columns on the right."),
    theme=Theme.EMPTY_COLUMN,
    position="t7: 2C QH 4S 9D | t8: KS 3H 6C | t9: 7D 8D | t10: 5C",
    recommended=Line(
        moves="t10-t8 t9-t7 t9-t7",
        caption=N_(
            "Move the %(5C)s onto the %(6C)s. Then move the %(8D)s onto the %(9D)s, and the %(7D)s after it. Three "
            "moves give you two empty columns."
        ),
        claims=(EmptyColumns(2),),
    ),
)


def all_face_up(advice: Advice) -> Advice:
    """For a game that hides no cards."""
    return replace(advice, position=advice.position.replace("<", "").replace(">", ""))

"""The advice for Yukon and its relatives."""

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
from .spider_advice import SORT_THROUGH_A_GAP

LOOK_FIRST = Advice(
    text=N_("Do not just play the first move you see. Look over the whole table."),
    theme=Theme.LOOK_AHEAD,
    position="t1: <KD> 6H 9D | t2: <JH> <KH> AS 8C 7S | t3: <QD> <KC> 2S",
    recommended=Line(
        moves="t2-t1x2 t2-f t3-f",
        caption=N_(
            "Move the %(8C)s onto the %(9D)s. Now the %(AS)s and the %(2S)s can go to their foundation, and two cards "
            "turn up."
        ),
        claims=(GoesHome("AS"), GoesHome("2S"), TurnsUp(2)),
    ),
    tempting=Line(
        moves="t1-t2x2",
        caption=N_(
            "Moving the %(6H)s onto the %(7S)s turns up a card at once. But it traps the eight under the very nine it "
            "needs, so the ace stays buried."
        ),
        claims=(TurnsUp(), Never(GoesHome("AS"))),
    ),
)

DEEPEST_COLUMN_FIRST = Advice(
    text=N_("Go for the face-down cards, starting with the columns that hide the most."),
    theme=Theme.TURN_UP,
    position="t1: <KD> <QS> 7S | t2: <4H> 8D | t3: <2C> <9H> <JD> <5S> <3D> 7C",
    recommended=Line(
        moves="t3-t2",
        caption=N_("Both sevens fit on the %(8D)s. Choose the %(7C)s, which has five cards hidden under it."),
        claims=(TurnsUp(column="t3"),),
    ),
    tempting=Line(
        moves="t1-t2",
        caption=N_("The %(7S)s hides only two. Move it, and the long column has to wait for another red eight."),
        claims=(TurnsUp(column="t1"), Never(TurnsUp(column="t3"))),
    ),
)

# Where columns are built in suit, no two cards of one rank compete for a place, so the choice takes another form.
DEEPEST_COLUMN_FIRST_IN_SUIT = replace(
    DEEPEST_COLUMN_FIRST,
    position="t1: <KC> <8S> 4H JD | t2: <2C> <9H> <QS> <5S> <7C> TD 5H",
    recommended=Line(
        moves="t2-t1x2",
        caption=N_(
            "Either column can move onto the other. Move the %(TD)s onto the %(JD)s, because the ten has five cards "
            "hidden under it."
        ),
        claims=(TurnsUp(column="t2"),),
    ),
    tempting=Line(
        moves="t1-t2x2",
        caption=N_(
            "Moving the %(4H)s onto the %(5H)s opens the short column instead, and traps the ten under its own jack."
        ),
        claims=(TurnsUp(column="t1"), Never(TurnsUp(column="t2"))),
    ),
)

MOVE_THE_WHOLE_LOAD = Advice(
    text=N_("To reach a buried card, find a place for the card directly on top of it."),
    theme=Theme.DIG,
    position="t1: <5C> <TH> AS 7C QH 4D | t2: <3H> <JS> 8D",
    recommended=Line(
        moves="t1-t2x3 t1-f",
        caption=N_(
            "The queen and the four have nowhere to go, but that does not matter. Move the %(7C)s onto the %(8D)s and "
            "they go with it, freeing the %(AS)s."
        ),
        claims=(GoesHome("AS"),),
    ),
)

KEEP_A_LANDING_PLACE = Advice(
    text=N_("Hold a card back from the foundation if another card needs to go on it."),
    theme=Theme.HOLD_BACK,
    position="f1: AS 2S 3S | t1: <7D> JD 4S | t2: <QC> <6H> <KH> 3H 9C",
    recommended=Line(
        moves="t2-t1x2",
        caption=N_("Leave the %(4S)s where it is and move the %(3H)s onto it. That turns up a card."),
        claims=(TurnsUp(),),
    ),
    tempting=Line(
        moves="t1-f",
        caption=N_(
            "Playing the %(4S)s to the foundation leaves the %(3H)s with nowhere to go, and there is no card to bring "
            "the four back onto."
        ),
        claims=(Never(TurnsUp()),),
    ),
)

# This holds only where columns are built down in suit, and there it takes the place of `KEEP_A_LANDING_PLACE`.
GO_HOME_AT_ONCE = Advice(
    text=N_("Play cards to the foundations as soon as you can. In this game it never hurts."),
    position="f1: AS 2S 3S | t1: <7D> <JD> 4S | t2: <QC> <6H> 3H 9C",
    recommended=Line(
        moves="t1-f",
        caption=N_(
            "Play the %(4S)s to the foundation and turn up a card. The only card that fits on the four is the %(3S)s, "
            "and that is there already."
        ),
        claims=(GoesHome("4S"), TurnsUp()),
    ),
)

CHOOSE_THE_KING = Advice(
    text=N_("When a column is empty, give it to the king whose move gains the most."),
    theme=Theme.FILL_COLUMN,
    position="t1: | t2: <2D> 9D KS 3H | t3: <8S> <4C> <JC> KH 6C",
    recommended=Line(
        moves="t3-t1x2",
        caption=N_("Move the %(KH)s to the empty column. It is lying on face-down cards, so one of them turns up."),
        claims=(TurnsUp(),),
    ),
    tempting=Line(
        moves="t2-t1x2",
        caption=N_("Moving the %(KS)s uses up the column and uncovers only the %(9D)s, which is no help here."),
        claims=(Never(TurnsUp()),),
    ),
)

LOOK_FIRST_IN_SUIT = replace(LOOK_FIRST, substitutes={"6H": "6S", "9D": "9C"})
MOVE_THE_WHOLE_LOAD_IN_SUIT = replace(MOVE_THE_WHOLE_LOAD, substitutes={"8D": "8C"})


SAME_COLOUR_FITS_TOO = Advice(
    text=N_("Remember that red can go on red, and black on black."),
    position="t1: <4C> <JS> 8H 3C | t2: <2S> 9D | t3: <QC> 9H",
    recommended=Line(
        moves="t1-t2x2",
        caption=N_(
            "The %(8H)s cannot go on the %(9H)s, which is its own suit. But it fits on the %(9D)s, and moving it there "
            "turns up a card."
        ),
        claims=(TurnsUp(), Not(Allows("t2-t3x2"))),
    ),
)

MAKE_ROOM_FOR_THE_WASTE = Advice(
    text=N_("When the waste’s card has no place, see whether you can uncover one."),
    position="w: 6S | t1: 2D 7S JH 4C | t2: 9C QH",
    recommended=Line(
        moves="t1-t2x2 w-t1",
        caption=N_(
            "The %(6S)s needs the %(7S)s. Move the %(JH)s onto the %(QH)s, with the four on its back, and the six has "
            "its place."
        ),
        claims=(LiesOn("6S", "7S"),),
    ),
)

MAKE_ROOM_FOR_A_KING = Advice(
    text=N_("Empty a column for a king that lies on low cards."),
    theme=Theme.EMPTY_COLUMN,
    position="f1: AS | t1: 5D 9C | t2: 2S KS 8H | t3: JC 6D",
    recommended=Line(
        moves="t1-t3x2 t2-t1x2 t2-f",
        caption=N_(
            "The %(KS)s fits on no card, so only an empty column can get it off the %(2S)s. Move the %(5D)s onto the "
            "%(6D)s to make one."
        ),
        claims=(GoesHome("2S"),),
    ),
)

# For games in which no column hides more than three cards.
DEEPEST_OF_THE_SHALLOW_COLUMNS = replace(
    DEEPEST_COLUMN_FIRST_IN_SUIT,
    position="t1: <8S> 4H JD | t2: <2C> <9H> <QS> TD 5H",
    recommended=Line(
        moves="t2-t1x2",
        caption=N_(
            "Either column can move onto the other. Move the %(TD)s onto the %(JD)s, because the ten has three cards "
            "hidden under it."
        ),
        claims=(TurnsUp(column="t2"),),
    ),
)

SAVE_THE_STOCK = Advice(
    text=N_("Save the three cards in the stock until you run out of useful moves."),
    theme=Theme.BEFORE_DEALING,
    position="s: 2D JS 4C | t1: <3H> <9C> 7H | t2: <KD> 8H | t3: <5S> QC",
    recommended=Line(
        moves="t1-t2",
        caption=N_("Move the %(7H)s onto the %(8H)s and turn up a card. The stock will still be there afterwards."),
        claims=(TurnsUp(), Allows("deal")),
    ),
    tempting=Line(
        moves="deal",
        caption=N_(
            "If you deal first, a card lands on the %(8H)s, and the seven must wait until you can move that card away."
        ),
        claims=(Buries("8H", depth=1), Never(TurnsUp())),
    ),
)

DO_NOT_WAIT_FOR_A_KING = replace(
    CHOOSE_THE_KING,
    text=N_("An empty column takes any card, so give it to the one that hides the most."),
    theme=Theme.FILL_COLUMN,
    position="t1: | t2: <2D> 9D KS 3H | t3: <8S> <4C> <JC> 6H QD",
    recommended=Line(
        moves="t3-t1x2",
        caption=N_("Move the %(6H)s to the empty column. It is lying on face-down cards, so one of them turns up."),
        claims=(TurnsUp(),),
    ),
)

UNTIE_A_KNOT = replace(
    SORT_THROUGH_A_GAP,
    position="t1: | t2: <JD> 9S 7S 8S | t3: <2D> 5H | t4: <QD> <3H> KC",
    recommended=Line(
        moves="t2-t1 t2-t1 t1-t2x2",
        caption=N_(
            "The %(7S)s is trapped under the %(8S)s that it needs. Park the eight in the empty column, put the seven "
            "on it, and move both back onto the %(9S)s."
        ),
        claims=(EndsInRun("t2", 3), EmptyColumns()),
    ),
)

"""The advice for Beleaguered Castle and its relatives."""

from dataclasses import replace

from ...rules.setups import Theme
from ..text.language import N_
from .advice import Advice, Line
from .claims import (
    Buries,
    EmptyColumns,
    FreeCells,
    GoesHome,
    Never,
)

PLAN_AHEAD = Advice(
    text=N_("Plan several moves ahead. One careless move can block the whole game."),
    theme=Theme.LOOK_AHEAD,
    position="f1: AS | t1: QD 2S 7H 8C | t2: KC 9D | t3: 4H 8S",
    recommended=Line(
        moves="t1-t2 t1-t2 t1-f",
        caption=N_(
            "Move the %(8C)s onto the %(9D)s, and the %(7H)s after it. That frees the %(2S)s for its foundation."
        ),
        claims=(GoesHome("2S"),),
    ),
    tempting=Line(
        moves="t3-t2",
        caption=N_("The %(8S)s fits there too, but it takes the only nine and cannot go back. The two stays buried."),
        claims=(Never(GoesHome("2S")),),
    ),
)

LOW_CARDS_FIRST = Advice(
    text=N_("Dig out the twos first, then the threes."),
    theme=Theme.DIG_FOR_LOW_CARD,
    position="f2: AH | t1: 9C 2H 6S | t2: 5D 3H JC | t3: KS 7D | t4: 4S QH",
    recommended=Line(
        moves="t1-t3 t1-f t2-t4 t2-f",
        caption=N_(
            "No heart can go to the foundation before the %(2H)s. Free it by moving the %(6S)s onto the %(7D)s. Then "
            "move the %(JC)s onto the %(QH)s, and the %(3H)s can follow."
        ),
        claims=(GoesHome("2H"), GoesHome("3H")),
    ),
)

EMPTY_A_COLUMN = Advice(
    text=N_("Empty a column early. It is the only spare room you will get."),
    theme=Theme.EMPTY_COLUMN,
    position="f3: AC | t1: 6C 5D | t2: JS 7H | t3: 9H 6S | t4: 2C KH",
    recommended=Line(
        moves="t1-t3 t1-t2 t4-t1 t4-f",
        caption=N_(
            "Move the %(5D)s onto the %(6S)s, and the %(6C)s onto the %(7H)s. The %(KH)s can now move to the empty "
            "column. That frees the %(2C)s, which leaves another column empty."
        ),
        claims=(GoesHome("2C"), EmptyColumns()),
    ),
    tempting=Line(
        moves="t3-t2",
        caption=N_("If the %(6S)s takes the seven, the other six has nowhere to go, and its column cannot be emptied."),
        claims=(Never(EmptyColumns()),),
    ),
)

KEEP_A_LANDING_PLACE = Advice(
    text=N_("Hold a card back from the foundation if another card needs to go on it."),
    theme=Theme.HOLD_BACK,
    position="f1: AS 2S 3S 4S | f2: AH | t1: JD 5S | t2: 9C 3H 2H 4D",
    recommended=Line(
        moves="t2-t1 t2-f t2-f",
        caption=N_(
            "Leave the %(5S)s where it is and move the %(4D)s onto it. Now the %(2H)s and the %(3H)s can go to their "
            "foundation."
        ),
        claims=(GoesHome("2H"), GoesHome("3H")),
    ),
    tempting=Line(
        moves="t1-f",
        caption=N_(
            "Once the %(5S)s is on the foundation, it cannot come back. The four is then stuck, and so are the hearts "
            "under it."
        ),
        claims=(Never(GoesHome("2H")),),
    ),
)


ACES_FIRST = Advice(
    text=N_("Dig out the aces first. No suit can start without its ace."),
    theme=Theme.DIG_FOR_LOW_CARD,
    position="t1: 9C 2H AH 6S | t2: KS 7D | t3: 4S JC 6D",
    recommended=Line(
        moves="t1-t2 t1-f t1-f",
        caption=N_(
            "Move the %(6S)s onto the %(7D)s. That frees the %(AH)s, and the %(2H)s can follow it to the foundation."
        ),
        claims=(GoesHome("AH"), GoesHome("2H")),
    ),
    tempting=Line(
        moves="t3-t2",
        caption=N_(
            "The %(6D)s fits there too, but it uses up the seven and uncovers only a jack. The ace stays buried."
        ),
        claims=(Never(GoesHome("AH")),),
    ),
)

EMPTY_THE_SHORT_COLUMN = Advice(
    text=N_("Cards that go home in the deal leave some columns short. Empty those first."),
    theme=Theme.EMPTY_COLUMN,
    position="f1: AS 2S 3S | t1: 7H 4D | t2: JD 6H 9S 4S KD | t3: QC TD JH 5C | t4: 9D 6C TS 8C",
    recommended=Line(
        moves="t1-t3 t1-t4 t2-t1 t2-f",
        caption=N_(
            "The first column has only two cards. Move the %(4D)s onto the %(5C)s and the %(7H)s onto the %(8C)s. Now "
            "the %(KD)s has somewhere to go, which frees the %(4S)s."
        ),
        claims=(GoesHome("4S"),),
    ),
)

BORROW_THE_CELL = Advice(
    text=N_("You have only one cell, so use it for a card that can come straight out again."),
    theme=Theme.SPARE_CELL,
    position="c1: | t1: JD 8S AH 7D | t2: 4C 9D AC KD",
    recommended=Line(
        moves="t1-c1 t1-f c1-t1",
        caption=N_(
            "Put the %(7D)s in the cell and play the %(AH)s to its foundation. The seven then goes back onto the "
            "%(8S)s, and the cell is free again."
        ),
        claims=(GoesHome("AH"), FreeCells()),
    ),
    tempting=Line(
        moves="t2-c1 t2-f",
        caption=N_(
            "Putting the %(KD)s there frees the %(AC)s, but the king then blocks the cell until you can empty a column."
        ),
        claims=(GoesHome("AC"), Never(FreeCells())),
    ),
)

TURN_A_RUN_OVER = Advice(
    text=N_("A run can move card by card, and turns round as it goes."),
    position="t1: KD AC 5H 6H 7H | t2: JS 8H",
    recommended=Line(
        moves="t1-t2 t1-t2 t1-t2 t1-f",
        caption=N_(
            "Move the %(7H)s onto the %(8H)s, then the %(6H)s and the %(5H)s. The lowest heart is now on top, where "
            "you want it, and the %(AC)s is free."
        ),
        claims=(Buries("5H", depth=0), GoesHome("AC")),
    ),
)

CHOOSE_THE_DIRECTION = Advice(
    text=N_("A card can be built on in two directions. Choose the one that frees something."),
    theme=Theme.DIG,
    position="t1: QS AD 6C 7C | t2: JH 8C | t3: 4D 9C",
    recommended=Line(
        moves="t1-t2 t1-t2 t1-f",
        caption=N_("Build down on the %(8C)s, with the %(7C)s and then the %(6C)s. That frees the %(AD)s."),
        claims=(GoesHome("AD"),),
    ),
    tempting=Line(
        moves="t3-t2",
        caption=N_("Building up with the %(9C)s covers the eight, and the seven has nowhere to go."),
        claims=(Never(GoesHome("AD")),),
    ),
)

FOLLOW_IT_HOME = Advice(
    text=N_("Play cards to the foundations as soon as you can. In this game it never hurts."),
    position="f1: AS 2S 3S | t1: JD 4S | t2: 9C AH 5S",
    recommended=Line(
        moves="t1-f t2-f t2-f",
        caption=N_(
            "There is no need to keep the %(4S)s as a place for the %(5S)s, which can follow it to the foundation. "
            "That frees the %(AH)s too."
        ),
        claims=(GoesHome("5S"), GoesHome("AH")),
    ),
)

A_GAP_IS_NO_USE = Advice(
    text=N_("Do not hurry to empty a column. You can never use it again."),
    theme=Theme.KEEP_COLUMN,
    position="t1: 9H | t2: KS TC | t3: KD AS 9C",
    recommended=Line(
        moves="t3-t2 t3-f",
        caption=N_("Move the %(9C)s onto the %(TC)s, which frees the %(AS)s. The other nine is in nobody’s way."),
        claims=(GoesHome("AS"),),
    ),
    tempting=Line(
        moves="t1-t2",
        caption=N_(
            "Moving the %(9H)s empties a column, but no card may go there. You have used up the ten for nothing."
        ),
        claims=(EmptyColumns(), Never(GoesHome("AS"))),
    ),
)

EMPTY_A_COLUMN_IN_SUIT = replace(EMPTY_A_COLUMN, tempting=None, substitutes={"7H": "7C", "6S": "4D"})


def with_the_cell_taken(advice: Advice) -> Advice:
    """For a game with one cell, which would otherwise make up for the tempting move."""
    return replace(advice, position=f"c1: KH | {advice.position}")

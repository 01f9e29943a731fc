"""The advice for FreeCell and its relatives."""

from dataclasses import replace

from ...rules.setups import Theme
from ..text.language import N_
from .advice import Advice, Line
from .claims import (
    Allows,
    Buries,
    EmptyColumns,
    EndsInRun,
    FreeCells,
    GoesHome,
    Never,
    Not,
)

FIND_THE_ACES = Advice(
    text=N_("Before you move, find the aces and twos and plan how to free them."),
    theme=Theme.DIG_FOR_LOW_CARD,
    position="t1: KD 2S AS 9H 5C | t2: QC 5S | t3: 3D TS | t4: QH 6D",
    recommended=Line(
        moves="t1-t4 t1-t3 t1-f t1-f",
        caption=N_(
            "Move the %(5C)s onto the %(6D)s, and the %(9H)s onto the %(TS)s. That frees the %(AS)s and the %(2S)s "
            "without using a cell."
        ),
        claims=(GoesHome("AS"), GoesHome("2S")),
    ),
    tempting=Line(
        moves="t2-t4",
        caption=N_("If the %(5S)s takes the six, you will need a cell to reach the ace."),
        # The cells are not pictured, so this says that the ace cannot be freed without them.
        claims=(Never(GoesHome("AS")),),
    ),
)

PLAN_THE_WAY_OUT = Advice(
    text=N_("Put a card in a cell only when you can see how to get it out again."),
    theme=Theme.SPARE_CELL,
    position="c1: QD | c2: TH | c3: 5S | c4: | t1: JD 8S AH 7D | t2: 4C 9D AC KD",
    recommended=Line(
        moves="t1-c4 t1-f c4-t1",
        caption=N_(
            "Put the %(7D)s in the last cell and play the %(AH)s to its foundation. The seven then goes back onto the "
            "%(8S)s, and the cell is free again."
        ),
        claims=(GoesHome("AH"), FreeCells()),
    ),
    tempting=Line(
        moves="t2-c4 t2-f",
        caption=N_(
            "Putting the %(KD)s there frees the %(AC)s, but the king then blocks your last cell until you can empty a "
            "column."
        ),
        claims=(GoesHome("AC"), Never(FreeCells())),
    ),
)

COLUMN_BEFORE_CELL = Advice(
    text=N_("An empty column is worth more than a free cell."),
    theme=Theme.EMPTY_COLUMN,
    position="c1: 9C | c2: KD | c3: | c4: | t1: 9S | t2: 2C TH | t3: JH 7H 6S 5D 4C 3H | t4: QD 8S",
    recommended=Line(
        moves="t1-t2 t3-t4x5",
        caption=N_(
            "Move the %(9S)s onto the %(TH)s. With an empty column and two free cells you can move six cards at once, "
            "so the whole run from the %(7H)s can go onto the %(8S)s."
        ),
        claims=(EmptyColumns(), FreeCells(2)),
    ),
    tempting=Line(
        moves="c1-t2",
        caption=N_(
            "Playing the %(9C)s instead gives you three free cells. That is only enough to move four cards, and the "
            "run has five."
        ),
        claims=(FreeCells(3), Not(Allows("t3-t4x5"))),
    ),
)

BUILD_OUT_OF_THE_WAY = Advice(
    text=N_("Build your runs on high cards that have nothing important under them."),
    position="c1: 4D | c2: | c3: | c4: | t1: KS | t2: 5H AD KC | t3: 7S QH JC TD",
    recommended=Line(
        moves="t3-t1x3",
        caption=N_(
            "Move the run from the %(QH)s onto the %(KS)s. There is nothing under that king, so the run can stay "
            "there for the rest of the game."
        ),
        claims=(Buries("AD", depth=1),),
    ),
    tempting=Line(
        moves="t3-t2x3",
        caption=N_(
            "The run from the %(QH)s also fits on the %(KC)s, but then the %(AD)s is under four cards instead of one."
        ),
        claims=(Buries("AD", depth=4),),
    ),
)


# In suit, no two cards compete for one place, so these have no tempting line.
FIND_THE_ACES_IN_SUIT = replace(FIND_THE_ACES, tempting=None, substitutes={"6D": "6C", "TS": "TH"})
COLUMN_BEFORE_CELL_IN_SUIT = replace(
    COLUMN_BEFORE_CELL,
    tempting=None,
    substitutes={"9S": "9H", "7H": "7S", "5D": "5S", "4C": "4S", "3H": "3S"},
)
PLAN_THE_WAY_OUT_IN_SUIT = replace(PLAN_THE_WAY_OUT, substitutes={"8S": "8D"})

GO_HOME_AT_ONCE = Advice(
    text=N_("Play cards to the foundations as soon as you can. In this game it never hurts."),
    position="f1: AS 2S 3S | t1: JD AH 4S | t2: QC 3H 9C",
    recommended=Line(
        moves="t1-f t1-f",
        caption=N_(
            "Play the %(4S)s to the foundation, and then the %(AH)s. The only card that fits on the four is the "
            "%(3S)s, and that is there already."
        ),
        claims=(GoesHome("4S"), GoesHome("AH")),
    ),
)

HIGHER_CARD_FIRST = Advice(
    text=N_("When the cells are full, move the higher card first."),
    position="c1: 4D | c2: JS | c3: 9H | c4: 7S | t1: 3S AH QC | t2: 6D JC | t3: 8D KC",
    recommended=Line(
        moves="t1-t3 t2-t3 t1-f",
        caption=N_("Move the %(QC)s onto the %(KC)s, and the %(JC)s after it. That frees the %(AH)s."),
        claims=(GoesHome("AH"),),
    ),
    tempting=Line(
        moves="t2-t1",
        caption=N_("If the %(JC)s goes onto the queen first, the two cannot move until you have a free cell."),
        claims=(Never(GoesHome("AH")),),
    ),
)

CELL_BEFORE_COLUMN = Advice(
    text=N_("To move a long run, free a cell. An empty column does not help."),
    position="c1: 9C | c2: 2H | c3: | c4: | t1: 9H | t2: 2C TC | t3: JD 7S 6S 5S 4S | t4: QD 8S | t5: 3D TH",
    recommended=Line(
        moves="c1-t2 t3-t4x4",
        caption=N_(
            "Play the %(9C)s onto the %(TC)s. Three free cells let you move four cards, so the run from the %(7S)s can "
            "go onto the %(8S)s."
        ),
        claims=(FreeCells(3), EndsInRun("t4", 5)),
    ),
    tempting=Line(
        moves="t1-t5",
        caption=N_(
            "Moving the %(9H)s empties a column, but only a king may go there. You can still move only three cards."
        ),
        claims=(EmptyColumns(), Not(Allows("t3-t4x4"))),
    ),
)

A_COLUMN_FOR_THE_KING = Advice(
    text=N_("Empty a column when you have a king that is waiting for it."),
    theme=Theme.EMPTY_COLUMN,
    position="c1: KD | c2: QD | c3: 8H | c4: | t1: 5C | t2: 9S 2H 6C",
    recommended=Line(
        moves="t1-t2 c1-t1 c2-t1",
        caption=N_(
            "Move the %(5C)s onto the %(6C)s. The %(KD)s takes the empty column and the %(QD)s follows, which gives "
            "you two cells back."
        ),
        claims=(FreeCells(3),),
    ),
)

DIG_DEEP = Advice(
    text=N_("With eight cells you can dig deep, as long as the cards can come out again."),
    theme=Theme.DIG,
    position="c1: 2H | c2: JS | c3: 4C | c4: QC | c5: | c6: | c7: | c8: | t1: 9D AS 6D 8D 7D",
    recommended=Line(
        moves="t1-c5 t1-c6 t1-c7 t1-f c6-t1 c5-t1 c7-t1",
        caption=N_(
            "Put the %(7D)s, the %(8D)s and the %(6D)s in cells, and play the %(AS)s to its foundation. All three then "
            "go back in order, onto the %(9D)s."
        ),
        claims=(GoesHome("AS"), FreeCells(4), EndsInRun("t1", 4)),
    ),
)

CLEAR_THE_DEALT_CELLS = Advice(
    text=N_("Two cells are taken from the start. Look for a way to clear them early."),
    position="c1: | c2: 8D | c3: 3S | c4: | t1: QC 9D 5H | t2: JS 6H | t3: 7C 4S",
    recommended=Line(
        moves="c3-t3 t1-t2 c2-t1",
        caption=N_(
            "Play the %(3S)s onto the %(4S)s. Then move the %(5H)s onto the %(6H)s, so that the %(8D)s can go onto the "
            "%(9D)s. All four cells are now free."
        ),
        claims=(FreeCells(4),),
    ),
)


def with_four_more_cells_taken(advice: Advice) -> Advice:
    """For a game with eight cells, so that the picture shows them all and no more are free."""
    return replace(advice, position=advice.position.replace("t1:", "c5: 4H | c6: QS | c7: 6D | c8: JC | t1:"))

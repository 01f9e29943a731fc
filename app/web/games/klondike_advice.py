"""The advice for Klondike and its relatives."""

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
    Scores,
    TurnsUp,
)

COLUMNS_BEFORE_WASTE = Advice(
    text=N_("Given the choice, turn up a card rather than play from the waste."),
    theme=Theme.TURN_UP,
    position="w: 9H | t1: <4D> TS | t2: <2S> <KD> <6C> 9D",
    recommended=Line(
        moves="t2-t1",
        caption=N_("Move the %(9D)s onto the %(TS)s and turn up the card under it."),
        claims=(TurnsUp(),),
    ),
    tempting=Line(
        moves="w-t1",
        caption=N_("The %(9H)s fits too, but it turns up nothing in the columns and leaves the other nine stuck."),
        claims=(Never(TurnsUp()),),
    ),
)

NO_GAP_WITHOUT_A_KING = Advice(
    text=N_("Do not empty a column unless you have a king to put there."),
    theme=Theme.KEEP_COLUMN,
    position="t1: 6H | t2: <JD> 7S | t3: <4C> <QS> 6D",
    recommended=Line(
        moves="t3-t2",
        caption=N_("Move the %(6D)s onto the %(7S)s, which turns up a card."),
        claims=(TurnsUp(),),
    ),
    tempting=Line(
        moves="t1-t2",
        caption=N_(
            "Moving the %(6H)s empties a column, but there is no king to fill it. You have used up the seven for "
            "nothing."
        ),
        claims=(EmptyColumns(), Never(TurnsUp())),
    ),
)

LEVEL_FOUNDATIONS = Advice(
    text=N_("Keep the foundations roughly level, so that low cards still have somewhere to go."),
    theme=Theme.HOLD_BACK,
    position="f1: AS 2S 3S 4S 5S | f2: AH 2H | t1: 6S | t2: <9C> <JD> <QC> 5H",
    recommended=Line(
        moves="t2-t1",
        caption=N_(
            "The hearts are lagging behind, so the %(5H)s needs a black six. Move it onto the %(6S)s and turn up a "
            "card."
        ),
        claims=(TurnsUp(),),
    ),
    tempting=Line(
        moves="t1-f",
        caption=N_(
            "Playing the %(6S)s to the foundation strands the five, and there is no red seven to bring the six back "
            "onto."
        ),
        claims=(Never(TurnsUp()),),
    ),
)

SHIFT_THE_DRAW = Advice(
    text=N_("Each card you take from the waste changes which cards come up next time through."),
    position="w: JC 4D 9H AS QD 6C | t1: <2D> <KH> TS",
    recommended=Line(
        moves="deal deal w-t1 deal deal deal w-f",
        caption=N_(
            "The stock has run out, and the whole waste is spread out here. Its fourth card is the %(AS)s. Turn the "
            "waste over, draw, and play the %(9H)s onto the %(TS)s. Next time through, the ace is third and comes up "
            "on top."
        ),
        claims=(GoesHome("AS"),),
    ),
    tempting=Line(
        moves="deal deal deal",
        caption=N_("If you pass over the %(9H)s, the same two cards come up every time, and you never reach the ace."),
        claims=(Not(Allows("deal deal w-f")), Not(Allows("deal deal deal w-f"))),
    ),
)


PLAY_BEFORE_DRAWING = Advice(
    text=N_("Look hard at the waste before you draw. There is no second pass."),
    theme=Theme.BEFORE_DEALING,
    position="s: 3C 5D | w: 7H 8S | t1: 9H | t2: QS",
    recommended=Line(
        moves="w-t1 w-t1",
        caption=N_("Play the %(8S)s onto the %(9H)s now. That uncovers the %(7H)s, which can follow it."),
        claims=(EndsInRun("t1", 3),),
    ),
    tempting=Line(
        moves="deal",
        caption=N_(
            "If you draw, the %(8S)s is covered. You will not reach it again until you have played every card on top "
            "of it."
        ),
        claims=(Never(LiesOn("8S", "9H")),),
    ),
)

PLAY_BEFORE_DRAWING_IN_SUIT = replace(PLAY_BEFORE_DRAWING, substitutes={"8S": "8H"})

COLLECT_THE_POINTS = Advice(
    text=N_("Before you give up a game, send home every card that you can. Each one scores."),
    position="w: 3S | f1: AS 2S | f2: AH 2H 3H | t1: <9C> <QD> 5S 4H | t2: <JC> 4S",
    recommended=Line(
        moves="w-f t2-f t1-f t1-f",
        caption=N_(
            "Play the %(3S)s, the %(4S)s, the %(4H)s and the %(5S)s to the foundations. That is 20 points, whether or "
            "not you go on to win."
        ),
        claims=(Scores(20),),
    ),
)

COUNT_THE_PASSES = replace(
    SHIFT_THE_DRAW,
    text=N_("Taking a card changes what comes up next time, so do it while you have a pass left."),
    recommended=replace(
        SHIFT_THE_DRAW.recommended,
        caption=N_(
            "The first pass is over, and the whole waste is spread out here. Play the %(9H)s onto the %(TS)s in the "
            "second pass. In the third, the %(AS)s then comes up on top."
        ),
    ),
    tempting=Line(
        moves="deal deal deal deal deal w-t1",
        caption=N_("If you leave the %(9H)s until the third pass, there is no fourth in which to reach the ace."),
        claims=(Never(GoesHome("AS")),),
    ),
)

GO_HOME_BEFORE_DEALING = Advice(
    text=N_("Make every useful move before you deal, because the new cards bury your work."),
    theme=Theme.BEFORE_DEALING,
    position="s: 9D JS 4C | t1: <3H> <9C> 7S | t2: <KD> 8H | t3: <5S> AC",
    recommended=Line(
        moves="t1-t2 t3-f",
        caption=N_("Move the %(7S)s onto the %(8H)s, and play the %(AC)s to its foundation. Two cards turn up."),
        claims=(GoesHome("AC"), TurnsUp(2)),
    ),
    tempting=Line(
        moves="deal",
        caption=N_("If you deal first, a new card lands on each column, and even the ace is buried."),
        claims=(Buries("AC", depth=1), Never(TurnsUp())),
    ),
)

A_GAP_NEEDS_NO_KING = Advice(
    text=N_("Empty a column when you can. You do not need a king to fill it."),
    theme=Theme.EMPTY_COLUMN,
    position="t1: 6H | t2: <JD> 7S | t3: <4C> <QS> 9D",
    recommended=Line(
        moves="t1-t2 t3-t1",
        caption=N_("Move the %(6H)s onto the %(7S)s. The %(9D)s can then take the empty column, and a card turns up."),
        claims=(TurnsUp(),),
    ),
)

USE_THE_GAP_BEFORE_DEALING = Advice(
    text=N_("Use an empty column before you deal, or the deal will fill it for you."),
    position="s: 9D JS 4C | t1: | t2: <2H> <KD> 8H 7C | t3: <5S> QC",
    recommended=Line(
        moves="t2-t1x2",
        caption=N_("Move the run from the %(8H)s to the empty column, and turn up the card under it."),
        claims=(TurnsUp(),),
    ),
    tempting=Line(
        moves="deal",
        caption=N_(
            "You are allowed to deal now, but a card lands in the empty column, and you have gained nothing by it."
        ),
        claims=(Not(EmptyColumns()), Never(TurnsUp())),
    ),
)

MIND_THE_FIRST_RANK = Advice(
    text=N_("Check which rank starts the foundations. Those cards are this deal’s aces."),
    position="r: 4C JS 9H | w: TH | f1: 9S | t1: AD | t2: TS",
    recommended=Line(
        moves="r-f w-f t2-f",
        caption=N_(
            "This deal began with the %(9S)s, so the %(9H)s starts a foundation too. The %(TH)s and the %(TS)s follow. "
            "The %(AD)s must wait until after its king."
        ),
        claims=(GoesHome("9H"), GoesHome("TH"), GoesHome("TS"), Never(GoesHome("AD"))),
    ),
)

RESERVE_BEFORE_WASTE = Advice(
    text=N_("Given the choice, play from the reserve rather than from the waste."),
    theme=Theme.FROM_RESERVE,
    position="r: 4C JS 9D | w: 9H | f1: 5S | t1: TS",
    recommended=Line(
        moves="r-t1",
        caption=N_("Play the %(9D)s onto the %(TS)s, and the next card of the reserve turns up."),
        claims=(TurnsUp(column="r"),),
    ),
    tempting=Line(
        moves="w-t1",
        caption=N_("The %(9H)s fits too, but it takes the ten and leaves the whole reserve stuck."),
        claims=(Never(TurnsUp(column="r")),),
    ),
)

JOIN_TWO_COLUMNS = Advice(
    text=N_("Join two columns when you can. The gap brings a card out of the reserve."),
    theme=Theme.EMPTY_COLUMN,
    position="r: 4C 8D 2H | f1: 5S | t1: JH TC | t2: QS",
    recommended=Line(
        moves="t1-t2x2",
        caption=N_(
            "Move the whole column from the %(JH)s onto the %(QS)s. The %(2H)s fills the gap by itself, and a new card "
            "turns up."
        ),
        claims=(Buries("2H", depth=0), TurnsUp(column="r")),
    ),
)

BUILD_PAST_THE_ACE = Advice(
    text=N_("Remember that a column does not end at the ace."),
    position="r: 7C 3D QS | w: KH | f1: 5S | t1: 2D AC",
    recommended=Line(
        moves="w-t1 r-t1",
        caption=N_("Play the %(KH)s onto the %(AC)s. That makes a place for the %(QS)s from the reserve."),
        claims=(EndsInRun("t1", 4), TurnsUp(column="r")),
    ),
)

DIG_INTO_THE_WASTE = Advice(
    text=N_("Work for an empty column. It can get you back to a card in the waste."),
    theme=Theme.EMPTY_COLUMN,
    position="w: AS JD | t1: 5C | t2: 9H QS 6C",
    recommended=Line(
        moves="t1-t2 w-t1 w-f",
        caption=N_(
            "Move the %(5C)s onto the %(6C)s. The %(JD)s can then take the empty column, which frees the %(AS)s."
        ),
        claims=(GoesHome("AS"),),
    ),
)

DO_NOT_PIN_A_CARD = Advice(
    text=N_("Cards move one at a time, so do not build on a card that still has to move."),
    position="t1: QD AH 8C | t2: 4S JH 7C | t3: 2D KS 9C",
    recommended=Line(
        moves="t1-t3 t2-t3 t1-f",
        caption=N_("Move the %(8C)s onto the %(9C)s first, and the %(7C)s after it. That frees the %(AH)s."),
        claims=(GoesHome("AH"),),
    ),
    tempting=Line(
        moves="t2-t1",
        caption=N_("If you start with the %(7C)s, it pins down the eight, and the ace stays buried."),
        claims=(Never(GoesHome("AH")),),
    ),
)

CHOOSE_THE_TWIN = Advice(
    text=N_("There are two of every card. Play the one that uncovers more."),
    theme=Theme.RIVALS,
    position="f1: AS 2S | t1: KD 9C 3S/2 | t2: JH AD 3S",
    recommended=Line(
        moves="t2-f t2-f",
        caption=N_("Play the %(3S)s on the right to the foundation, and the %(AD)s is free."),
        claims=(GoesHome("AD"),),
    ),
    tempting=Line(
        moves="t1-f",
        caption=N_("The %(3S/2)s on the left uncovers only a nine, and its twin is left lying on the ace."),
        claims=(Never(GoesHome("AD")),),
    ),
)

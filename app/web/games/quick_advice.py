"""The advice for the quick games."""

from dataclasses import replace

from ...rules.setups import Theme
from ..text.language import N_
from .advice import Advice, Line
from .claims import (
    Allows,
    Buries,
    Clears,
    EmptyColumns,
    Frees,
    Leaves,
    Never,
    Not,
    TurnsUp,
    Wins,
)

# Building on the waste

LONGEST_CHAIN = Advice(
    text=N_("Before you play a card, work out which way gives the longest chain."),
    theme=Theme.LOOK_AHEAD,
    position="w: 7H | t1: 2D 6S | t2: KC 7C | t3: 4H 9D 8S | t4: QS TC",
    recommended=Line(
        moves="t1-w t2-w t3-w t3-w t4-w",
        caption=N_(
            "Go down to the %(6S)s first, then up through the %(7C)s, the %(8S)s, the %(9D)s and the %(TC)s. That "
            "clears five cards."
        ),
        claims=(Clears(5),),
    ),
    tempting=Line(
        moves="t3-w t3-w t4-w",
        caption=N_(
            "Going straight up with the %(8S)s, the %(9D)s and the %(TC)s clears only three, and leaves the six and "
            "the seven behind."
        ),
        claims=(Clears(3), Never(Clears(4))),
    ),
)

LOOK_UNDERNEATH = Advice(
    text=N_("When two cards of one rank fit, look at what lies under them."),
    theme=Theme.RIVALS,
    position="w: 4C | t1: JD 9S 5H | t2: 7D 6S 5D",
    recommended=Line(
        moves="t2-w t2-w t2-w",
        caption=N_("Play the %(5D)s. It uncovers the %(6S)s and then the %(7D)s, so the chain goes on."),
        claims=(Clears(3),),
    ),
    tempting=Line(
        moves="t1-w",
        caption=N_("The %(5H)s uncovers a nine, and the six that you need is still under the other five."),
        claims=(Never(Clears(2)),),
    ),
)

QUEENS_FOR_THE_KINGS = Advice(
    text=N_("A king can only follow a queen, and an ace only a two. Take them when you get the chance."),
    position="w: JH | t1: 5D KS | t2: 8C QD | t3: 3S JC",
    recommended=Line(
        moves="t2-w t1-w",
        caption=N_(
            "Play the %(QD)s and then the %(KS)s. The jack is easier to clear later, since it can follow a ten as well."
        ),
        claims=(Leaves("KS"),),
    ),
    tempting=Line(
        moves="t2-w t3-w",
        caption=N_(
            "Following the %(QD)s with the %(JC)s clears two cards as well, but the king must now wait for another "
            "queen."
        ),
        claims=(Clears(2), Never(Leaves("KS"))),
    ),
)

# These picture the first of three peaks.

UNCOVER_THE_PEAK = Advice(
    text=N_("Given the choice, play the card that turns another one up."),
    theme=Theme.TURN_UP,
    position="w: 7H | t1: <5C> | t4: <KD> | t5: <3H> | t10: <2C> | t11: <JD> | t12: <4S> | t20: 8S | t21: QC | t22: 8D",
    recommended=Line(
        moves="t20-w",
        caption=N_(
            "Both eights fit on the %(7H)s. The %(8S)s is the last card over the one to its left, so that card turns "
            "up."
        ),
        claims=(TurnsUp(),),
    ),
    tempting=Line(
        moves="t22-w",
        caption=N_("The %(8D)s turns up nothing here, because the queen still covers the card behind it."),
        claims=(Never(TurnsUp()),),
    ),
)

LONGEST_CHAIN_ON_A_PEAK = replace(
    LONGEST_CHAIN,
    position=(
        "w: 7H | t1: <5C> | t4: <JD> | t5: <3H> | t10: <KC> | t11: <2D> | t12: <4H> | "
        "t19: 6S | t20: 7C | t21: 8S | t22: 9D"
    ),
    recommended=Line(
        moves="t19-w t20-w t21-w t22-w",
        caption=N_(
            "Go down to the %(6S)s first, then up through the %(7C)s, the %(8S)s and the %(9D)s. Three cards turn up."
        ),
        claims=(Clears(4), TurnsUp(3)),
    ),
    tempting=Line(
        moves="t21-w t22-w",
        caption=N_("Going straight up with the %(8S)s and the %(9D)s leaves the six and the seven behind."),
        claims=(Never(Clears(3)),),
    ),
)

ROUND_THE_CORNER = Advice(
    text=N_("Remember that a chain can run on between king and ace."),
    position="w: QH | t1: <5C> | t4: <9D> | t5: <7S> | t10: KS | t11: AD | t12: 2C",
    recommended=Line(
        moves="t10-w t11-w t12-w",
        caption=N_("Play the %(KS)s onto the %(QH)s, and carry on with the %(AD)s and the %(2C)s."),
        claims=(Clears(3),),
    ),
)

# Building on one foundation

NEVER_BREAK_THE_CHAIN = Advice(
    text=N_("There is no stock to start a new chain, so look several cards ahead before each move."),
    theme=Theme.LOOK_AHEAD,
    position="f1: 7H | t1: 2D 6S | t2: KC 7C | t3: 4H 9D 8S | t4: 3S TC",
    recommended=Line(
        moves="t1-f t2-f t3-f t3-f",
        caption=N_(
            "Take the %(6S)s and the %(7C)s while you are near them. You can still go on up with the %(8S)s and the "
            "%(9D)s."
        ),
        claims=(Clears(4), Allows("t4-f")),
    ),
    tempting=Line(
        moves="t3-f t3-f t4-f",
        caption=N_(
            "After the %(8S)s, the %(9D)s and the %(TC)s, none of these cards fits. Unless another column has a nine "
            "or a jack on top, the game is lost."
        ),
        claims=(Never(Clears(4)),),
    ),
)

ROUND_THE_CORNER_IN_COLUMNS = replace(
    ROUND_THE_CORNER,
    position="f1: QH | t1: 9C 2C KS | t2: 5S 8H AD",
    recommended=replace(ROUND_THE_CORNER.recommended, moves="t1-f t2-f t1-f"),
)


def on_the_foundation(advice: Advice) -> Advice:
    """For a game that builds on a foundation as others do on the waste."""

    def redirected(line: Line) -> Line:
        return replace(line, moves=line.moves.replace("-w", "-f"))

    return replace(
        advice,
        position=advice.position.replace("w:", "f1:"),
        recommended=redirected(advice.recommended),
        tempting=redirected(advice.tempting) if advice.tempting else None,
    )


# Pairs

KINGS_AT_ONCE = Advice(
    text=N_("Remove a free king at once. It needs no partner, so it costs you nothing."),
    position="t1: 4D | t2: 6H | t3: 2S | t4: KC | t6: 7S",
    recommended=Line(
        moves="t4-f t2-t6",
        caption=N_("Remove the %(KC)s. That frees the %(6H)s, which pairs with the %(7S)s."),
        claims=(Clears(3),),
    ),
)

PAIR_WITHIN_THE_PYRAMID = Advice(
    text=N_("Given the choice, take both cards of a pair from the pyramid."),
    position="w: 5H | t1: QD | t2: 3C | t3: JS | t4: 8S | t5: 5D | t6: 9C",
    recommended=Line(
        moves="t4-t5",
        caption=N_("Pair the %(8S)s with the %(5D)s. Two cards leave the pyramid, and the %(3C)s is free."),
        claims=(Clears(2), Frees("3C")),
    ),
    tempting=Line(
        moves="t4-w",
        caption=N_("Pairing the %(8S)s with the %(5H)s frees nothing, and the other five now needs another eight."),
        claims=(Never(Frees("3C")), Never(Leaves("5D"))),
    ),
)

MIND_THE_COVERED_PARTNER = Advice(
    text=N_("A card cannot pair with one that it covers, so find it another partner first."),
    theme=Theme.RIVALS,
    position="w: 9H | t1: QD | t2: 9C | t3: 2H | t4: 4S | t6: 4D",
    recommended=Line(
        moves="t4-w t2-t6",
        caption=N_("The %(4S)s covers a nine, so give it the %(9H)s. That frees the %(9C)s to pair with the %(4D)s."),
        claims=(Clears(3),),
    ),
    tempting=Line(
        moves="t6-w",
        caption=N_("If the %(4D)s takes the waste’s nine, the other four is left lying over the nine that it needs."),
        claims=(Never(Leaves("4S")),),
    ),
)

PAIR_WITH_THE_STOCK = Advice(
    text=N_("Before you draw, see whether the stock’s card makes a pair, even with the waste’s."),
    theme=Theme.BEFORE_DEALING,
    position="s: 2C 6D | w: TH 7S | t1: 3H",
    recommended=Line(
        moves="w-s t1-w",
        caption=N_(
            "Put the %(7S)s on the %(6D)s. That uncovers the %(TH)s, which pairs with the %(3H)s and wins the game."
        ),
        claims=(Wins(),),
    ),
    tempting=Line(
        moves="deal",
        caption=N_("Drawing puts the %(6D)s on top of the seven, and two cards in the same pile cannot pair."),
        claims=(Not(Allows("w-s")),),
    ),
)

# Outranking. Every column has a say in which cards may leave, so these picture all four.

DISCARD_BEFORE_DEALING = Advice(
    text=N_("Remove every card that you can before you deal."),
    theme=Theme.BEFORE_DEALING,
    position="s: 2D 7D 3S QC | t1: 9C 4H | t2: JH | t3: 5C | t4: KS",
    recommended=Line(
        moves="t1-f t3-f",
        caption=N_(
            "The %(JH)s beats the %(4H)s. Removing the four uncovers the %(9C)s, which beats the %(5C)s, and you have "
            "an empty column."
        ),
        claims=(Clears(2), EmptyColumns()),
    ),
    tempting=Line(
        moves="deal",
        caption=N_("If you deal first, all four cards are covered, and the chance may not come again."),
        claims=(Buries("4H", depth=1), Never(Leaves("4H"))),
    ),
)

ACES_TO_THE_GAPS = Advice(
    text=N_("Move the aces to empty columns. An ace never leaves, so it blocks every card under it."),
    position="t1: | t2: 6D 9S AH | t3: KS | t4: 3C 8D",
    recommended=Line(
        moves="t2-t1 t2-f t2-f",
        caption=N_(
            "Move the %(AH)s to the empty column. Now the %(9S)s and the %(6D)s can both leave, and another column is "
            "empty."
        ),
        claims=(Clears(2), EmptyColumns()),
    ),
    tempting=Line(
        moves="t4-t1",
        caption=N_("Moving the %(8D)s there uses up the column, and the cards under the ace stay where they are."),
        claims=(Never(Clears(1)),),
    ),
)

GET_THE_GAP_BACK = Advice(
    text=N_("Use an empty column first for a move that gives it back."),
    theme=Theme.FILL_COLUMN,
    position="t1: | t2: QC 5C | t3: 7H 9D | t4: JS",
    recommended=Line(
        moves="t2-t1 t1-f",
        caption=N_(
            "Move the %(5C)s to the empty column. That uncovers the %(QC)s, so the five can leave, and the column is "
            "empty again."
        ),
        claims=(Leaves("5C"), EmptyColumns()),
    ),
    tempting=Line(
        moves="t3-t1",
        caption=N_("Moving the %(9D)s there first fills the column, and no card can leave."),
        claims=(Never(Clears(1)),),
    ),
)

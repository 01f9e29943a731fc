"""Beleaguered Castle's lesson. The first two steps are the opening of one deal, and the others are late positions."""

from ..text.language import N_
from .advice import Line
from .claims import Allows, Buries, EmptyColumns, GoesHome, Never, NoMoves, Not
from .lesson import Step, Task

BUILD_DOWN = Step(
    heading=N_("One card at a time"),
    position=(
        "t1: 7H 9D 6C 4C 3C 3H | t2: 7C 2C 6S 5D KD 5S | t3: 3D 4H 2D QC 4S KS | t4: 9H TC 4D 5C 9C QS | "
        "t5: JS 8S 6H 8C KC 5H | t6: TS KH 2H 3S 2S JC | t7: 8D JH JD 6D QD 8H | t8: TH 7S QH 7D 9S TD | "
        "f1: AS | f2: AH | f3: AC | f4: AD"
    ),
    tasks=(
        Task(
            prompt=N_("An uncovered card fits on any card that is one rank higher. Move the %(JC)s onto the %(QS)s."),
            move="t6-t4",
        ),
    ),
    conclusion=N_("Suit and colour do not matter here. But you can only ever move one card at a time."),
)

FILL_THE_FOUNDATIONS = Step(
    heading=N_("Fill the foundations"),
    position=(
        "t1: 7H 9D 6C 4C 3C 3H | t2: 7C 2C 6S 5D KD 5S | t3: 3D 4H 2D QC 4S KS | t4: 9H TC 4D 5C 9C QS JC | "
        "t5: JS 8S 6H 8C KC 5H | t6: TS KH 2H 3S 2S | t7: 8D JH JD 6D QD 8H | t8: TH 7S QH 7D 9S TD | "
        "f1: AS | f2: AH | f3: AC | f4: AD"
    ),
    tasks=(
        Task(
            prompt=N_(
                "The aces start the four foundations, and you win by building each up to its king, in suit. Send the "
                "%(2S)s to its ace."
            ),
            move="t6-f",
        ),
        Task(
            prompt=N_("Now the %(3S)s can follow."),
            move="t6-f",
        ),
        Task(
            prompt=N_("That freed the %(2H)s. Send it to its foundation."),
            move="t6-f",
        ),
    ),
    conclusion=N_("You have sent three cards home, as players say. Once a card is on a foundation, it stays there."),
    claims=(GoesHome("3S"), GoesHome("2H")),
)

FILL_AN_EMPTY_COLUMN = Step(
    heading=N_("Use an empty column"),
    position=(
        "t1: 8S 9C 9D TS | t2: KD KC QD | t4: JC 9H 8C QH | t5: KH 8H QC | t6: 8D JD TC | t7: KS QS JH TD | "
        "t8: JS 9S TH | "
        "f1: AS 2S 3S 4S 5S 6S 7S | f2: AH 2H 3H 4H 5H 6H 7H | f3: AC 2C 3C 4C 5C 6C 7C | "
        "f4: AD 2D 3D 4D 5D 6D 7D"
    ),
    tasks=(
        Task(
            prompt=N_(
                "The eight piles outside the foundations are called columns. Any card can go in an empty one, so move "
                "the %(QC)s there."
            ),
            claims=(EmptyColumns(),),
            move="t5-t3",
        ),
        Task(
            prompt=N_("That freed the %(8H)s. Send it to its foundation."),
            move="t5-f",
        ),
    ),
    conclusion=N_(
        "Now you know the moves. The next five steps are about choosing well, in games that one wrong move would lose."
    ),
)

TWOS_FIRST = Step(
    heading=N_("Dig out the twos"),
    position=(
        "t1: 9S 8H 2H TS | t2: QH 6D TH KS | t3: JS JH QD JD | t4: 9D 6H KC TC | t5: QC 9C 3H 7D | "
        "t6: 4H JC QS KD | t7: TD 8D KH 7H | t8: 9H 5H | "
        "f1: AS 2S 3S 4S 5S 6S 7S 8S | f2: AH | f3: AC 2C 3C 4C 5C 6C 7C 8C | f4: AD 2D 3D 4D 5D"
    ),
    tasks=(
        Task(
            prompt=N_("The hearts are all waiting for their two. Should the %(TS)s or the %(TC)s go on the %(JD)s?"),
            claims=(Not(GoesHome("2H")),),
            move="t1-t3",
            tempting=Line(
                moves="t4-t3",
                caption=N_(
                    "That takes the only free jack, and the %(2H)s would stay buried for good. Move the ten that lies "
                    "on the two."
                ),
                claims=(Not(Allows("t1-t3")), Never(GoesHome("2H"))),
            ),
        ),
        Task(
            prompt=N_("That freed the %(2H)s. Send it to its foundation."),
            move="t1-f",
        ),
    ),
    conclusion=N_("A buried two holds up its whole suit, so dig the twos out first."),
    claims=(GoesHome("2H"),),
)

THEN_THE_THREES = Step(
    heading=N_("Then the threes"),
    position=(
        "t1: 9S 8H | t2: QH 6D TH KS | t3: JS JH QD JD TS | t4: 9D 6H KC TC | t5: QC 9C 3H 7D | t6: 4H JC QS KD | "
        "t7: TD 8D KH 7H | t8: 9H 5H | "
        "f1: AS 2S 3S 4S 5S 6S 7S 8S | f2: AH 2H | f3: AC 2C 3C 4C 5C 6C 7C 8C | f4: AD 2D 3D 4D 5D"
    ),
    tasks=(
        Task(
            prompt=N_("Now the hearts need their three. Should the %(7D)s or the %(7H)s go on the %(8H)s?"),
            claims=(Not(GoesHome("3H")),),
            move="t5-t1",
            tempting=Line(
                moves="t7-t1",
                caption=N_(
                    "That takes the only free eight, and the %(3H)s would stay buried for good. Move the seven that "
                    "lies on the three."
                ),
                claims=(Never(GoesHome("3H")),),
            ),
        ),
        Task(
            prompt=N_("That freed the %(3H)s. Send it to its foundation."),
            move="t5-f",
        ),
    ),
    conclusion=N_("Keep working towards the lowest cards that are still on the table."),
    claims=(GoesHome("3H"),),
)

KEEP_A_LANDING_PLACE = Step(
    heading=N_("Keep a place to land"),
    position=(
        "t1: TC TH 5H KC | t2: JS KD 5S | t3: 6S 7S 6H 9S | t4: 7H JD JC KH | t5: QC TS 3H 4H | t6: QH 8S QD KS | "
        "t7: QS 9D 8H JH | t8: TD 9C 9H | "
        "f1: AS 2S 3S 4S | f2: AH 2H | f3: AC 2C 3C 4C 5C 6C 7C 8C | f4: AD 2D 3D 4D 5D 6D 7D 8D"
    ),
    tasks=(
        Task(
            prompt=N_(
                "The %(5S)s could go to its foundation now, but another card needs to land on it first. Can you find "
                "that move?"
            ),
            claims=(Allows("t2-f"),),
            move="t5-t2",
            tempting=Line(
                moves="t2-f",
                caption=N_(
                    "With the five gone, the %(4H)s would have nowhere to land, and no moves would be left. Move the "
                    "four first."
                ),
                claims=(NoMoves(),),
            ),
        ),
        Task(
            prompt=N_("That freed the %(3H)s. Send it to its foundation."),
            move="t5-f",
        ),
    ),
    conclusion=N_("A card cannot come back from its foundation, so leave it on the table while a lower one needs it."),
    claims=(GoesHome("3H"),),
)

EMPTY_A_COLUMN = Step(
    heading=N_("Empty a column early"),
    position=(
        "t1: 8D 7C QD KS | t2: 9D | t3: 9S JS TS | t4: TH TD 8S 8C | t5: QS JH JD KD | t6: TC 8H 7S KH | "
        "t7: 9H 9C JC | t8: QH QC KC | "
        "f1: AS 2S 3S 4S 5S 6S | f2: AH 2H 3H 4H 5H 6H 7H | f3: AC 2C 3C 4C 5C 6C | f4: AD 2D 3D 4D 5D 6D 7D"
    ),
    tasks=(
        Task(
            prompt=N_("An empty column is the only spare room that you can get. Can you empty one in a single move?"),
            claims=(Not(EmptyColumns()),),
            move="t2-t3",
            tempting=Line(
                moves="t4-t2",
                caption=N_(
                    "That covers the %(9D)s, which was alone in its column, and you would never get an empty one. "
                    "Move the nine instead."
                ),
                claims=(Buries("9D", 1), Never(EmptyColumns())),
            ),
        ),
        Task(
            prompt=N_("Now use the room. The %(KH)s is in the way of a seven, so move it to the empty column."),
            claims=(EmptyColumns(), Buries("7S", 1)),
            move="t6-t2",
        ),
        Task(
            prompt=N_("That freed the %(7S)s. Send it to its foundation."),
            move="t6-f",
        ),
    ),
    conclusion=N_(
        "A king fits on no other card, so it takes an empty column to get one out of the way. Make one as early as "
        "you can."
    ),
    claims=(GoesHome("7S"),),
)

PLAN_AHEAD = Step(
    heading=N_("Plan several moves"),
    position=(
        "t1: JD 8C KC | t2: JC 7C KD TH | t3: 9D 7S 9C KS | t4: QH TS JS | t5: 9S QS 8D | t6: 7H 7D 9H TC | "
        "t7: TD JH 8H KH | t8: QD QC 8S | "
        "f1: AS 2S 3S 4S 5S 6S | f2: AH 2H 3H 4H 5H 6H | f3: AC 2C 3C 4C 5C 6C | f4: AD 2D 3D 4D 5D 6D"
    ),
    tasks=(
        Task(
            prompt=N_(
                "The %(TH)s and the %(TC)s both fit on the %(JS)s. Think ahead: which one lets you go on and free a "
                "seven?"
            ),
            claims=(Allows("t2-t4"), Allows("t6-t4 t6-t4 t6-f")),
            move="t6-t4",
            tempting=Line(
                moves="t2-t4",
                caption=N_(
                    "That uncovers the %(KD)s, which has nowhere to go, and no moves would be left. Look under the "
                    "other ten."
                ),
                claims=(Buries("KD", 0), NoMoves()),
            ),
        ),
        Task(
            prompt=N_("Good. Now carry on with the plan, and move the %(9H)s onto a ten."),
            move="t6-t4",
            alternatives=("t6-t2",),
        ),
        Task(
            prompt=N_("The %(7D)s is free, just as you planned. Send it to its foundation."),
            move="t6-f",
        ),
    ),
    conclusion=N_("Nothing is hidden in this game, so you can try a plan in your head before you touch a card."),
    claims=(GoesHome("7D"),),
)

BELEAGUERED_CASTLE_LESSON = (
    BUILD_DOWN,
    FILL_THE_FOUNDATIONS,
    FILL_AN_EMPTY_COLUMN,
    TWOS_FIRST,
    THEN_THE_THREES,
    KEEP_A_LANDING_PLACE,
    EMPTY_A_COLUMN,
    PLAN_AHEAD,
)

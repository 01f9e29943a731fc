"""Yukon's lesson. The first three steps are the opening of one deal, and the others are late positions."""

from ..text.language import N_
from .advice import Line
from .claims import Allows, Buries, EmptyColumns, GoesHome, Hides, Never, NoMoves, Not, TurnsUp
from .lesson import Step, Task

BUILD_DOWN = Step(
    heading=N_("Your first moves"),
    position=(
        "t1: 8D | t2: <8C> JH QC 7S 3D 9C | t3: <5S> <5C> 7H 6D QH JD 9D | t4: <KC> <2D> <KD> AD 3H AS TD TS | "
        "t5: <2S> <4H> <6C> <KS> 9H TH 3S AC 8S | t6: <4C> <3C> <6S> <4S> <KH> TC JC 5H 9S QD | "
        "t7: <QS> <5D> <7C> <6H> <JS> <2H> 4D 7D AH 2C 8H"
    ),
    tasks=(
        Task(
            prompt=N_("A card fits on the next higher card of the other colour. Move the %(8S)s onto the %(9D)s."),
            move="t5-t3",
        ),
        Task(
            prompt=N_(
                "You win by getting every card to the foundations, the four piles that start empty. Send the %(AC)s "
                "there."
            ),
            move="t5-f",
        ),
    ),
    conclusion=N_(
        "That is called sending a card home. Each foundation collects one suit, from the ace up to the king."
    ),
    claims=(GoesHome("AC"),),
)

MOVE_A_STACK = Step(
    heading=N_("Move a whole stack"),
    position=(
        "t1: 8D | t2: <8C> JH QC 7S 3D 9C | t3: <5S> <5C> 7H 6D QH JD 9D 8S | t4: <KC> <2D> <KD> AD 3H AS TD TS | "
        "t5: <2S> <4H> <6C> <KS> 9H TH 3S | t6: <4C> <3C> <6S> <4S> <KH> TC JC 5H 9S QD | "
        "t7: <QS> <5D> <7C> <6H> <JS> <2H> 4D 7D AH 2C 8H | "
        "f3: AC"
    ),
    tasks=(
        Task(
            prompt=N_(
                "Any face-up card can move, and the cards on top of it come along. Move the %(9H)s onto the %(TS)s."
            ),
            claims=(Buries("9H", 2),),
            move="t5-t4x3",
        ),
    ),
    conclusion=N_("Only the nine had to fit. And the face-down card that you uncovered turned up by itself."),
    claims=(TurnsUp(column="t5"),),
)

FILL_AN_EMPTY_COLUMN = Step(
    heading=N_("Empty columns are for kings"),
    position=(
        "t1: 8D | t2: <8C> JH QC 7S 3D 9C | t3: <5S> <5C> 7H 6D QH JD 9D 8S | "
        "t4: <KC> <2D> <KD> AD 3H AS TD TS 9H TH 3S | t5: <2S> <4H> <6C> KS | "
        "t6: <4C> <3C> <6S> <4S> <KH> TC JC 5H 9S QD | t7: <QS> <5D> <7C> <6H> <JS> <2H> 4D 7D AH 2C 8H | "
        "f3: AC"
    ),
    tasks=(
        Task(
            prompt=N_("The %(8D)s is alone in its column. Move it onto the %(9C)s."),
            move="t1-t2",
        ),
        Task(
            prompt=N_("Only a king can go in an empty column. Move the %(KS)s there."),
            claims=(EmptyColumns(),),
            move="t5-t1",
        ),
    ),
    conclusion=N_(
        "Now you know the moves. The next five steps are about choosing well, in games that one wrong move would lose."
    ),
)

HIDDEN_CARDS_FIRST = Step(
    heading=N_("Turn up hidden cards first"),
    position=(
        "t1: KS QD | t2: <QS> 9S | t3: TS TC TH | t4: <JD> KH QC | t5: <JH> 9H | t6: <TD> <8S> <JS> <8H> QH 9D | "
        "t7: <KD> <8D> <KC> <8C> <JC> 9C | "
        "f1: AS 2S 3S 4S 5S 6S 7S | f2: AH 2H 3H 4H 5H 6H 7H | f3: AC 2C 3C 4C 5C 6C 7C | "
        "f4: AD 2D 3D 4D 5D 6D 7D"
    ),
    tasks=(
        Task(
            prompt=N_(
                "Go for the face-down cards, above all in the two deepest columns. Should the %(9S)s or the %(9C)s go "
                "on the %(TH)s?"
            ),
            move="t7-t3",
            tempting=Line(
                moves="t2-t3",
                caption=N_(
                    "That turns up just one card, and the five cards under the %(9C)s would stay hidden for good. Try "
                    "the other nine."
                ),
                claims=(TurnsUp(), Hides("9C", 5), Never(TurnsUp(column="t7"))),
            ),
        ),
    ),
    conclusion=N_(
        "Yes, that nine lay on five hidden cards. The deepest columns take the longest to open, so start on them early."
    ),
    claims=(TurnsUp(column="t7"), Hides("JC", 4)),
)

MOVE_THE_WHOLE_LOAD = Step(
    heading=N_("Dig a card out"),
    position=(
        "t1: KC TD | t2: <QD> KS | t3: 9D JH | t4: <QC> 8H TC JS TS | t5: <9S> 8D KD | t6: <QS> <9C> JD KH | "
        "t7: <QH> <9H> JC TH | "
        "f1: AS 2S 3S 4S 5S 6S 7S 8S | f2: AH 2H 3H 4H 5H 6H 7H | f3: AC 2C 3C 4C 5C 6C 7C 8C | "
        "f4: AD 2D 3D 4D 5D 6D 7D"
    ),
    tasks=(
        Task(
            prompt=N_("The %(8H)s is next for its foundation, but three cards lie on it. Can you free it in one move?"),
            claims=(Buries("8H", 3),),
            move="t4-t3x3",
            tempting=Line(
                moves="t4-t3",
                caption=N_(
                    "That takes the jack that the %(TC)s needs, so the eight would stay buried for good. Move all "
                    "three cards at once."
                ),
                claims=(Never(GoesHome("8H")),),
            ),
        ),
        Task(
            prompt=N_("That freed the %(8H)s. Send it to its foundation."),
            move="t4-f",
        ),
    ),
    conclusion=N_(
        "To dig a card out, find a place for the card directly on top of it. The whole load moves with that one."
    ),
    claims=(GoesHome("8H"),),
)

KEEP_A_LANDING_PLACE = Step(
    heading=N_("Keep a place to land"),
    position=(
        "t1: KC JH QC | t2: <JS> 3H 8S | t3: <9S> 5H 5S | t4: KD QS 8H | t5: <QD> <TC> TD JC TH | "
        "t6: <7S> <9C> <JD> 4H | t7: <7H> <TS> <QH> 6H 6S KH 9H KS | "
        "f1: AS 2S 3S 4S | f2: AH 2H | f3: AC 2C 3C 4C 5C 6C 7C 8C | f4: AD 2D 3D 4D 5D 6D 7D 8D 9D"
    ),
    tasks=(
        Task(
            prompt=N_(
                "The %(5S)s could go to its foundation now, but another card needs to land on it first. Can you find "
                "that move?"
            ),
            claims=(Allows("t3-f"),),
            move="t6-t3",
            tempting=Line(
                moves="t3-f",
                caption=N_(
                    "With the five gone, the %(4H)s would have nowhere to land, and no moves would be left. Move the "
                    "four first."
                ),
                claims=(NoMoves(),),
            ),
        ),
    ),
    conclusion=N_("Good, that turned up a card. Keep a low card on the table while something may need to land on it."),
    claims=(TurnsUp(),),
)

CHOOSE_THE_KING = Step(
    heading=N_("Choose your king"),
    position=(
        "t2: <9D> QC | t3: TD 9S KS TH | t4: <KD> 9H TC | t5: <JH> QD | t6: <JC> <9C> <JS> KH QS | "
        "t7: <JD> <KC> TS QH | "
        "f1: AS 2S 3S 4S 5S 6S 7S 8S | f2: AH 2H 3H 4H 5H 6H 7H 8H | f3: AC 2C 3C 4C 5C 6C 7C 8C | "
        "f4: AD 2D 3D 4D 5D 6D 7D 8D"
    ),
    tasks=(
        Task(
            prompt=N_("Should the %(KS)s or the %(KH)s have the only empty column? Look at what lies under each."),
            claims=(EmptyColumns(), Not(EmptyColumns(2))),
            move="t6-t1x2",
            tempting=Line(
                moves="t3-t1x2",
                caption=N_(
                    "That frees a nine, but the three cards under the %(KH)s would stay hidden for good. Try the "
                    "other king."
                ),
                claims=(Buries("9S", 0), Hides("KH", 3), Never(TurnsUp(column="t6"))),
            ),
        ),
    ),
    conclusion=N_(
        "Yes, that king lay on hidden cards. Empty columns are rare, so give each to the king whose move gains the "
        "most."
    ),
    claims=(TurnsUp(column="t6"),),
)

LOOK_FIRST = Step(
    heading=N_("Look before you move"),
    position=(
        "t1: KS JH KH | t2: <TH> JS | t3: <8C> 8H JD | t4: <TS> QH KC | t5: <9H> <QS> 7C TC 9S | "
        "t6: <TD> <QC> 8S KD | t7: <9D> <QD> <8D> 9C JC | "
        "f1: AS 2S 3S 4S 5S 6S 7S | f2: AH 2H 3H 4H 5H 6H 7H | f3: AC 2C 3C 4C 5C 6C | f4: AD 2D 3D 4D 5D 6D 7D"
    ),
    tasks=(
        Task(
            prompt=N_("The %(8H)s fits on the %(9S)s, but look over the whole table first. Is there a better move?"),
            claims=(Allows("t3-t5x2"),),
            move="t5-t3x2",
            tempting=Line(
                moves="t3-t5x2",
                caption=N_(
                    "That traps the %(TC)s under the very jack it needs, and the %(7C)s would stay buried for good. "
                    "Move the ten instead."
                ),
                claims=(Buries("TC", 3), Never(GoesHome("7C"))),
            ),
        ),
        Task(
            prompt=N_("Well spotted. The %(7C)s is free, so send it to its foundation."),
            move="t5-f",
        ),
    ),
    conclusion=N_("The first move that you see can spoil a better one, so always take a look round."),
)

YUKON_LESSON = (
    BUILD_DOWN,
    MOVE_A_STACK,
    FILL_AN_EMPTY_COLUMN,
    HIDDEN_CARDS_FIRST,
    MOVE_THE_WHOLE_LOAD,
    KEEP_A_LANDING_PLACE,
    CHOOSE_THE_KING,
    LOOK_FIRST,
)

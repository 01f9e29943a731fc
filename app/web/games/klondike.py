"""How Klondike and its variants are presented."""

from dataclasses import replace

from ..text.language import N_
from .advice import Advice, Line
from .claims import Allows, EmptyColumns, GoesHome, Never, Not, TurnsUp
from .presentation import KLONDIKE_AND_FREECELL, Guide, Presentation, Variant
from .yukon import DEEPEST_COLUMN_FIRST

COLUMNS_BEFORE_WASTE = Advice(
    text=N_("Given the choice, turn up a card rather than play from the waste."),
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

KLONDIKE_GUIDE = Guide(
    introduction=N_(
        "Klondike is the game most people mean by patience or solitaire. Part of the pack waits in the stock, and "
        "you can go through it as often as you like."
    ),
    comparison=N_(
        "When you draw one card at a time, you can reach everything in the stock. When you draw three, only every "
        "third card comes up on top, so the order of play matters more. Yukon is Klondike with the stock dealt "
        "out and more freedom to move."
    ),
    advice=(COLUMNS_BEFORE_WASTE, DEEPEST_COLUMN_FIRST, NO_GAP_WITHOUT_A_KING, LEVEL_FOUNDATIONS),
)

DRAW_THREE_GUIDE = replace(KLONDIKE_GUIDE, advice=(*KLONDIKE_GUIDE.advice, SHIFT_THE_DRAW))

PRESENTATIONS = (
    Presentation(
        game_id="klondike",
        name=N_("Klondike"),
        heading=KLONDIKE_AND_FREECELL,
        tagline=N_("The one everybody knows. Draw one card at a time."),
        picture="- | 4H | - 9S 8H 7C",
        guide=KLONDIKE_GUIDE,
        relatives=("klondike-3", "yukon"),
        variant=Variant(choice=N_("Cards to draw"), option=N_("Draw 1")),
    ),
    Presentation(
        game_id="klondike-3",
        name=N_("Klondike, draw 3"),
        heading=KLONDIKE_AND_FREECELL,
        tagline=N_("Draw three at a time, and play only the top card."),
        picture="- | JC 2D 9H | - - TS",
        guide=DRAW_THREE_GUIDE,
        relatives=("klondike", "yukon"),
        variant=Variant(choice=N_("Cards to draw"), option=N_("Draw 3")),
    ),
)

"""The pictured moves on a rules page. They are chosen to suit the game's tableau, and the rules core judges them."""

from collections.abc import Iterator
from typing import NamedTuple

from ...rules import Card, Carry, Game, Match, Move, Position, Refused, play
from .language import N_
from .names import Names
from .refusals import explain


class Example(NamedTuple):
    """The last `size` cards of the column `source` are put on the column `target`."""

    source: str
    target: str
    size: int = 1
    # The caption if the move is legal. If it is not, the refusal is the caption.
    praise: str = ""


class JudgedExample(NamedTuple):
    example: Example
    legal: bool
    caption: str


def judged_examples(names: Names, game: Game) -> Iterator[JudgedExample]:
    for example in (*_building(game), *_carrying(game), _filling_an_empty_column(game)):
        position = Position.parse(game, f"t1: {example.source} | t2: {example.target}")
        try:
            play(position, Move("t1", "t2", example.size))
        except Refused as refusal:
            yield JudgedExample(example, False, explain(names, game, refusal))
        else:
            yield JudgedExample(example, True, names.language.gettext(example.praise or N_("This move is allowed.")))


def _building(game: Game) -> Iterator[Example]:
    build = game.tableau.build
    fitting = _suit_to_put_on_clubs(game, build.match)
    yield Example(f"8{fitting}", "9C", praise=N_("One rank lower, so it fits."))
    if build.either_way:
        yield Example(f"T{fitting}", "9C", praise=N_("One rank higher fits too."))
    if build.match is Match.ANY_SUIT:
        # No suit can be wrong, so a wrong rank is shown.
        yield Example(f"7{_other_suit(game)}", "9C")
    else:
        yield Example("8S", "9C")


def _carrying(game: Game) -> Iterator[Example]:
    fitting = _suit_to_put_on_clubs(game, game.tableau.build.match)
    match game.tableau.carry:
        case Carry.ANY_GROUP:
            praise = N_("The eight fits, and the cards on top move with it.")
            yield Example(f"2S 8{fitting} QS 4D", "9C", size=3, praise=praise)
        case Carry.ONE_CARD:
            yield Example(f"8C 7{_other_suit(game)}", f"9{fitting}", size=2)
        case Carry.RUN | Carry.SUIT_RUN:
            in_run = _suit_to_put_on_clubs(game, game.run.match)
            praise = N_("These three form a run, so they move together.")
            yield Example(f"2C 8C 7{in_run} 6C", f"9{fitting}", size=3, praise=praise)
            not_a_run = "8C 5C" if in_run == _other_suit(game) else "8C 7H"
            yield Example(not_a_run, f"9{fitting}", size=2)


def _filling_an_empty_column(game: Game) -> Example:
    other = _other_suit(game)
    if game.tableau.gap.allows(Card(f"5{other}")):
        return Example(f"JC 5{other}", "", praise=N_("Any card can go in an empty column."))
    return Example(f"4C Q{other}", "")


def _other_suit(game: Game) -> str:
    """The examples are built on clubs, and use hearts too if the pack has them."""
    return "H" if "H" in game.suits else "C"


def _suit_to_put_on_clubs(game: Game, match: Match) -> str:
    return "C" if match is Match.SAME_SUIT else _other_suit(game)

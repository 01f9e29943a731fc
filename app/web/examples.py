"""The pictured moves on a rules page. They are chosen by the game's fields, and the rules core judges them."""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules import Carry, Game, Gap, Match, Move, Position, Refused, play
from .language import N_
from .names import Names
from .refusals import explain


class Example(NamedTuple):
    """The last `size` cards of `source` are put on `target`. `praise` is the caption of a move that should be legal."""

    source: str
    size: int
    target: str
    praise: str = ""


class Judged(NamedTuple):
    example: Example
    legal: bool
    caption: str


def examples(game: Game) -> Iterator[Example]:
    other = "H" if "H" in game.suits else "C"
    fitting = "C" if game.build.match is Match.SAME_SUIT else other
    in_run = "C" if game.run.match is Match.SAME_SUIT else other
    yield Example(f"8{fitting}", 1, "9C", N_("One rank lower, so it fits."))
    if game.build.either_way:
        yield Example(f"T{fitting}", 1, "9C", N_("One rank higher fits too."))
    if game.build.match is Match.ANY_SUIT:
        yield Example(f"7{other}", 1, "9C")
    else:
        yield Example("8S", 1, "9C")
    if game.carry is Carry.ANY_GROUP:
        yield Example(f"2S 8{fitting} QS 4D", 3, "9C", N_("The eight fits, and the cards on it come along."))
    elif game.carry is Carry.ONE_CARD:
        yield Example(f"8C 7{other}", 2, f"9{fitting}")
    else:
        yield Example(f"2C 8C 7{in_run} 6C", 3, f"9{fitting}", N_("These three are a run, so they move as one."))
        yield Example("8C 7H" if in_run != other else "8C 5C", 2, f"9{fitting}")
    if game.gap is Gap.KING:
        yield Example(f"4C Q{other}", 1, "")
    else:
        yield Example(f"JC 5{other}", 1, "", N_("Any card may fill an empty column."))


def judged(names: Names, game: Game) -> Iterator[Judged]:
    for example in examples(game):
        position = Position.parse(game, f"t1: {example.source} | t2: {example.target}")
        move = Move("t1", "t2", example.size)
        try:
            play(position, move)
        except Refused as refusal:
            yield Judged(example, False, explain(names, game, refusal))
        else:
            yield Judged(example, True, names.language.gettext(example.praise or N_("This move is allowed.")))

"""Finding a puzzle in a real deal. One seed always gives one answer."""

from collections.abc import Collection

from ...rules import Game, Position, can_finish
from ...rules.setup_codes import setup_from
from ...rules.setups import Setup, Theme
from ...solver import Cancellation
from .examination import examine
from .labelling import Anatomy, label_for, solution_from
from .walking import Walk

LONGEST_SOLUTION = 8
FEWEST_CARDS_LEFT = 10


def find_puzzle(game: Game, themes: Collection[Theme], seed: str, cancellation: Cancellation) -> Setup | None:
    """One try, in one deal."""
    for position in Walk(game, seed, cancellation).tight_spots():
        if position.cards_left < FEWEST_CARDS_LEFT or can_finish(position):
            break
        anatomy = _anatomy_of(position, cancellation)
        if anatomy and (label := label_for(anatomy, themes)):
            return setup_from(position, label)
    return None


def _anatomy_of(position: Position, cancellation: Cancellation) -> Anatomy | None:
    """It is None unless one idea wins, and finding it takes some thought but not too many moves."""
    examination = examine(position, cancellation)
    if not examination.is_complete or not examination.winners:
        return None
    anatomy = Anatomy(position, solution_from(position, cancellation), examination.traps)
    is_obvious = len(anatomy.solution) == 1 and not anatomy.is_gain_a_trap
    return anatomy if 0 < len(anatomy.solution) <= LONGEST_SOLUTION and not is_obvious else None

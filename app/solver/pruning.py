"""The precondition of each pruning rule. The file of the rule's name in `c/pruning/` argues that it loses no win.

A precondition lists the types of rule that the argument was made for, and does not merely exclude those known to break
it. That way a type that is taught to the solver later turns the pruning off until someone has checked the argument.
Only games that `native/known_rules.py` accepts come here.
"""

from collections.abc import Callable
from functools import cache

from ..rules import Game, Position
from ..rules.cards import DECK
from ..rules.mechanics import (
    AllCardsHome,
    Build,
    Carry,
    Cells,
    DrawToWaste,
    Gap,
    Match,
    NoStock,
    Tableau,
    UpInSuit,
    WholeRuns,
)

DOWN_IN_ALTERNATE_COLOURS = Build(Match.OTHER_COLOUR)
EITHER_WAY_IN_SUIT = Build(Match.SAME_SUIT, either_way=True)


def like_piles_are_interchangeable(game: Game) -> bool:
    """No rule tells one column from another, or one cell from another. The C code allows for rows still to be dealt."""
    return type(game.tableau) is Tableau and type(game.cell_rule) is Cells


def stock_cycles_freely(game: Game) -> bool:
    """The waste may be turned over any number of times."""
    return type(game.stock_rule) is DrawToWaste and game.stock_rule.cycles


def cards_go_home_singly_and_no_rows_are_dealt(game: Game) -> bool:
    """The aim is to build every suit up a card at a time, and any stock only offers its cards, as often as wanted."""
    return (
        type(game.goal) is AllCardsHome
        and type(game.foundation_rule) is UpInSuit
        and (type(game.stock_rule) is NoStock or stock_cycles_freely(game))
    )


def only_kings_find_free_space(game: Game) -> bool:
    """Any other card can move only onto a card or home: there are no cells, and an empty column takes only a king."""
    return (
        cards_go_home_singly_and_no_rows_are_dealt(game)
        and like_piles_are_interchangeable(game)
        and game.tableau.gap is Gap.KING
        and game.cell_rule.count == 0
    )


def built_cards_have_two_places(game: Game) -> bool:
    """One deck is built so that a card has just two cards to go on, and a card that goes home may come back."""
    return (
        only_kings_find_free_space(game)
        and game.pack == DECK
        and game.tableau.build in (DOWN_IN_ALTERNATE_COLOURS, EITHER_WAY_IN_SUIT)
        and game.foundation_rule.take_back
    )


def runs_shift_between_twins(game: Game) -> bool:
    """Only runs move, and a run of any length can always move between the two cards that take it."""
    tableau = game.tableau
    return (
        only_kings_find_free_space(game)
        and game.pack == DECK
        and tableau.build == DOWN_IN_ALTERNATE_COLOURS
        and tableau.carry is Carry.RUN
        and not tableau.limited_by_space
    )


def only_runs_are_face_up(position: Position) -> bool:
    """Play keeps this true of Klondike, but a position that was set up in some other way need not have it."""
    run_length = position.game.run.run_length
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        face_up = len(column) - hidden
        if face_up > 1 and run_length(column) < face_up:
            return False
    return True


def suits_matter_only_at_home(game: Game) -> bool:
    """Several cards of the one deck build alike, only single cards or runs move, and no card enters play later."""
    tableau = game.tableau
    return (
        cards_go_home_singly_and_no_rows_are_dealt(game)
        and like_piles_are_interchangeable(game)
        and game.pack == DECK
        and type(game.stock_rule) is NoStock
        and not game.foundation_rule.take_back
        and tableau.gap is Gap.ANY_CARD
        and tableau.build.match in (Match.ANY_SUIT, Match.OTHER_COLOUR)
        and tableau.carry in (Carry.ONE_CARD, Carry.RUN)
    )


def only_whole_runs_go_home(game: Game) -> bool:
    """Cards leave as a run from king to ace in one suit, so a run that is split must be joined again."""
    return type(game.foundation_rule) is WholeRuns


# Each rule under the name of its switch in `kabal_pruning`, which is also that of its C file.
PRECONDITIONS: dict[str, Callable[[Game], bool]] = {
    "pile_symmetry": like_piles_are_interchangeable,
    "folded_draws": stock_cycles_freely,
    "safe_moves": cards_go_home_singly_and_no_rows_are_dealt,
    "twin_symmetry": runs_shift_between_twins,
    "deadlock": only_kings_find_free_space,
    "relaxation": built_cards_have_two_places,
    "suit_abstraction": suits_matter_only_at_home,
    "intact_runs": only_whole_runs_go_home,
}


@cache
def pruning_for_game(game: Game) -> frozenset[str]:
    """The names of the rules whose preconditions the game meets."""
    return frozenset(name for name, precondition in PRECONDITIONS.items() if precondition(game))


def pruning_for_position(position: Position) -> frozenset[str]:
    """The names of the rules that a search from this position may use."""
    allowed = pruning_for_game(position.game)
    if "twin_symmetry" in allowed and not only_runs_are_face_up(position):
        return allowed - {"twin_symmetry"}
    return allowed


def least_pruning(game: Game) -> frozenset[str]:
    """What even an unpruned search uses: the C code has no way to draw but to fold draws into moves."""
    return pruning_for_game(game) & {"folded_draws"}

"""What only the table of a setup shows: the question of which card has turned up, and a puzzle's face-down cards."""

from typing import NamedTuple

from ...play.session.unknown_cards import just_named
from ...rules import STOCK, WASTE, History, PileKind
from ...rules.setups import Setup
from ..text.names import Names, sentence
from ..text.prose import card_mark
from .view_model import cards_showing


class Question(NamedTuple):
    text: str
    # The codes of the cards that it could be.
    choices: set[str]


class ListedPile(NamedTuple):
    name: str
    # With the marks that `prose.py` explains.
    cards: str
    # The table shows its cards too, so only a screen reader needs the list.
    is_fanned: bool


def setup_context(names: Names, history: History) -> dict[str, object]:
    setup = history.deal
    assert isinstance(setup, Setup)
    return {
        "puzzle": setup.puzzle,
        "listed_piles": _listed_piles(names, history) if setup.puzzle else [],
        "question": _question(names, history),
        "just_named": " ".join(map(card_mark, just_named(history))),
    }


def _question(names: Names, history: History) -> Question | None:
    if not history.cards_to_name:
        return None
    _ = names.language.gettext
    card = history.cards_to_name[0]
    position = history.position
    name = next(name for name in position.game.pile_names if card in position[name])
    pile = sentence(names.pile(position.game, name))
    above = position[name][position[name].index(card) + 1 :]
    if name == WASTE and above:
        text = _("%(pile)s: which card lies under the %(card)s?", pile=pile, card=card_mark(above[0]))
    else:
        text = _("%(pile)s: which card turned up?", pile=pile)
    return Question(text, {each.code for each in history.made_up})


def _listed_piles(names: Names, history: History) -> list[ListedPile]:
    """The cards in play that are face down, or under others in a pile that is not fanned."""
    _ = names.language.gettext
    position = history.position
    game = position.game
    listed = []
    for pile in game.piles.values():
        cards = position[pile.name]
        is_tableau = pile.kind in (PileKind.COLUMN, PileKind.PLACE)
        # A waste that only takes cards holds none that matter.
        gives_cards = (pile.name == WASTE and game.tableau.builds) or pile.name == game.stock_rule.refills_from
        hidden = len(cards) - cards_showing(game, pile) if gives_cards else position.face_down_in(pile)
        if hidden <= 0:
            continue
        heading = _("%(pile)s, next card first") if pile.name == STOCK else _("%(pile)s, covered cards from the top")
        name = sentence(heading % {"pile": names.pile(game, pile.name)})
        listed.append(ListedPile(name, " ".join(map(card_mark, reversed(cards[:hidden]))), is_tableau))
    return listed

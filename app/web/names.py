"""Cards, piles and moves in words."""

from ..rules import DEAL, HOME, STOCK, WASTE, Card, Game, Move, Position, Stock
from ..rules.cards import DECK
from ..rules.judge import source_pile
from .language import N_, Language
from .showcase import showcase

_RANKS = (
    *(N_("ace"), N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven")),
    *(N_("eight"), N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king")),
)
_SUITS = {"C": N_("clubs"), "S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds")}


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


class Names:
    def __init__(self, language: Language) -> None:
        self.language = language
        _ = language.gettext
        self.cards = {
            card.code: _("%(rank)s of %(suit)s", rank=_(_RANKS[card.rank - 1]), suit=_(_SUITS[card.suit]))
            for card in DECK
        }

    def game(self, game: Game) -> str:
        return self.language.gettext(showcase(game).name)

    def card(self, card: Card | None) -> str:
        return self.cards[card.code] if card else ""

    def pile(self, game: Game, name: str) -> str:
        _ = self.language.gettext
        if name in (STOCK, WASTE, HOME):
            return {STOCK: _("stock"), WASTE: _("waste"), HOME: _("the foundation")}[name]
        if name in game.column_names:
            return _("column %(number)s", number=name[1:])
        if name in game.cell_names:
            return _("cell %(number)s", number=name[1:])
        if game.whole_runs_home:
            return _("foundation %(number)s", number=name[1:])
        return _("%(suit)s foundation", suit=_(_SUITS[game.foundation_suits[name]]))

    def move(self, position: Position, move: Move) -> str:
        """A move that is about to be made in this position."""
        _, game = self.language.gettext, position.game
        if move == DEAL:
            if game.stock is Stock.TO_COLUMNS:
                return _("Deal a card to each column")
            return _("Draw from the stock") if position[STOCK] else _("Turn the waste over")
        lead = self.card(position[source_pile(position, move).name][-move.size])
        target = self.pile(game, move.target)
        if move.size == 1:
            return sentence(_("%(card)s to %(pile)s", card=lead, pile=target))
        return sentence(
            self.language.ngettext(
                "%(card)s and %(num)d more card to %(pile)s",
                "%(card)s and %(num)d more cards to %(pile)s",
                move.size - 1,
                card=lead,
                pile=target,
            )
        )

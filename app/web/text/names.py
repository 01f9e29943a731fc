"""Games, cards, piles and moves in words."""

from ...rules import DEAL, HOME, STOCK, WASTE, Card, Game, Move, PileKind, PileSpec, Position
from ...rules.cards import DECK
from ...rules.judge import leading_card
from ...rules.mechanics import Outranked, Pairs, Places
from ...rules.setup_codes import PUZZLE_LETTER
from ...rules.setups import Start
from ..games import presentation_of
from .language import N_, Language

_TAG_LETTERS = 4
_RANKS = {
    1: N_("ace"),
    2: N_("two"),
    3: N_("three"),
    4: N_("four"),
    5: N_("five"),
    6: N_("six"),
    7: N_("seven"),
    8: N_("eight"),
    9: N_("nine"),
    10: N_("ten"),
    11: N_("jack"),
    12: N_("queen"),
    13: N_("king"),
}
_SUITS = {"C": N_("clubs"), "S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds")}


def sentence(text: str) -> str:
    """The text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def is_pairing(game: Game, move: Move) -> bool:
    """Whether the move's card leaves together with the one that it is put on."""
    return (
        move.target in game.piles
        and game.kinds[move.target] is not PileKind.FOUNDATION
        and (game.target_rules[move.target] is game.foundation_rule)
    )


def has_discards(game: Game) -> bool:
    """Whether nothing is built on the game's foundation, which players then know as the discard pile."""
    return isinstance(game.foundation_rule, Pairs | Outranked)


class Names:
    def __init__(self, language: Language) -> None:
        self.language = language
        _ = language.gettext
        # Each card's name, by its code.
        self.cards = {
            card.code: _("%(rank)s of %(suit)s", rank=_(_RANKS[card.rank]), suit=_(_SUITS[card.suit])) for card in DECK
        }

    def game(self, game: Game) -> str:
        return self.language.gettext(presentation_of(game).name)

    def numbered_deal(self, game: Game, start: Start | str) -> str:
        return f"{self.game(game)}, {self.start(start)}"

    def start(self, start: Start | str) -> str:
        """A setup goes by the end of its code, which is enough to tell a player's apart."""
        _ = self.language.gettext
        text = str(start)
        if text.isdigit():
            return _("deal %(number)s", number=text)
        if text.startswith(PUZZLE_LETTER):
            return _("puzzle %(tag)s", tag=text[-_TAG_LETTERS:])
        return _("position %(tag)s", tag=text[-_TAG_LETTERS:])

    def card(self, card: Card | None) -> str:
        return self.cards[card.code] if card else ""

    def pile(self, game: Game, name: str) -> str:
        _ = self.language.gettext
        if name == HOME:
            return _("the discard pile") if has_discards(game) else _("the foundation")
        pile = game.piles[name]
        match pile.kind:
            case PileKind.COLUMN:
                return _("column %(number)s", number=pile.number)
            case PileKind.PLACE:
                return self._place(pile)
            case PileKind.RESERVE:
                return _("reserve")
            case PileKind.CELL:
                return _("cell %(number)s", number=pile.number)
            case PileKind.STOCK:
                return _("stock")
            case PileKind.WASTE:
                return _("waste")
            case PileKind.FOUNDATION:
                if pile.suit:
                    return _("%(suit)s foundation", suit=_(_SUITS[pile.suit]))
                if len(game.piles_of(PileKind.FOUNDATION)) == 1:
                    return _("discard pile") if has_discards(game) else _("foundation")
                return _("foundation %(number)s", number=pile.number)

    def _place(self, place: PileSpec) -> str:
        assert isinstance(place.rule, Places)
        row, offset = place.rule.spots[place.name]
        number = place.rule.rows[row].index(offset) + 1
        return self.language.gettext("row %(row)s, place %(number)s", row=row + 1, number=number)

    def move(self, position: Position, move: Move) -> str:
        """A move that is about to be made in this position."""
        if move == DEAL:
            return self._deal(position)
        lead = self.card(leading_card(position, move))
        if is_pairing(position.game, move):
            partner = self.card(position[move.target][-1])
            return sentence(self.language.gettext("%(card)s paired with %(onto)s", card=lead, onto=partner))
        target = self.language.gettext("the waste") if move.target == WASTE else self.pile(position.game, move.target)
        if move.size == 1:
            return sentence(self.language.gettext("%(card)s to %(pile)s", card=lead, pile=target))
        text = self.language.ngettext(
            "%(card)s and %(num)d more card to %(pile)s",
            "%(card)s and %(num)d more cards to %(pile)s",
            move.size - 1,
            card=lead,
            pile=target,
        )
        return sentence(text)

    def _deal(self, position: Position) -> str:
        if position.game.stock_rule.refills_from and not position[STOCK]:
            return self.language.gettext("Turn the waste over")
        if not position.game.deal_is_a_draw and len(position[STOCK]) < position.game.columns:
            return self.language.gettext("Deal the last cards")
        return self.deal(position.game)

    def deal(self, game: Game) -> str:
        """What `deal` does while the stock has cards."""
        _ = self.language.gettext
        return _("Draw from the stock") if game.deal_is_a_draw else _("Deal a card to each column")

"""What an action did to the table: which cards moved, and how to say so."""

from collections.abc import Callable, Iterable

from ...rules import HOME, Card, History, Position, cards_turned_up
from ..text.names import Names, is_pairing
from .view_model import serials


def moved_cards(before: Position, after: Position) -> set[Card]:
    """The cards that now lie in another pile."""
    changed = ((old, new) for old, new in zip(before.piles, after.piles, strict=True) if old != new)
    return {card for old, new in changed for card in new if card not in old}


def announcement(names: Names, before: History, after: History) -> str:
    """One or two sentences for a player who cannot see the table."""
    _ = names.language.gettext
    if after.restarted_from:
        return _("Restarted. Use Undo to go back.")
    if after.cursor == before.cursor - 1:
        return _("Undone: %(move)s.", move=names.move(after.position, before.last_step[0]))
    if after.cursor != before.cursor + 1:
        return _("Now at move %(number)s.", number=after.move_count)

    sentences = [f"{names.move(before.position, after.last_step[0])}."]
    if turned_up := revealed(names, before, after, names.card):
        sentences.append(turned_up)
    if gone_home := _gone_home(before, after):
        sentences.append(names.language.ngettext("%(num)d card sent home.", "%(num)d cards sent home.", gone_home))
    return " ".join(sentences)


def revealed(names: Names, before: History, after: History, name_of: Callable[[Card], str]) -> str:
    turned_up = cards_turned_up(before.position, after.position)
    cards = ", ".join(name_of(card) for card in turned_up if card not in after.made_up)
    return names.language.gettext("Revealed: %(cards)s.", cards=cards) if cards else ""


def card_id(history: History, card: Card) -> str:
    """The id of the card's element."""
    return f"k{serials(history.game, history.deal)[card]}"


def card_ids(history: History, cards: Iterable[Card]) -> str:
    return " ".join(card_id(history, card) for card in sorted(cards))


def _gone_home(before: History, after: History) -> int:
    """How many cards one step sent home, unless its first move says it all."""
    count = after.position.cards_home - before.position.cards_home
    move = after.last_step[0]
    if is_pairing(after.game, move):
        return count - 2
    return 0 if count == 1 and move.target == HOME else max(0, count)

"""What an action did to the table: which cards moved, and how to say so."""

from ..rules import HOME, STOCK, Card, History, Position
from .names import Names


def moved_cards(before: Position, after: Position) -> set[Card]:
    """The cards that now lie in another pile."""
    changed = ((old, new) for old, new in zip(before.piles, after.piles, strict=True) if old != new)
    return {card for old, new in changed for card in new if card not in old}


def homeward_order(before: History, after: History) -> list[Card]:
    """The cards that one step sent home without the player's hand, in the order to show them going."""
    if after.cursor != before.cursor + 1 or before.restarted_from:
        return []
    piles = zip(before.position.foundations, after.position.foundations, strict=True)
    gone = sorted((card for old, new in piles for card in new[len(old) :]), key=lambda card: card.rank)
    by_hand = len(gone) == 1 and after.last_step[0].target == HOME
    return [] if by_hand else gone


def announcement(names: Names, before: History, after: History) -> str:
    """One or two sentences for a player who cannot see the table."""
    _, old, new = names.language.gettext, before.position, after.position
    if after.restarted_from:
        return _("Restarted. Undo brings the game back.")
    if after.cursor != before.cursor + 1:
        if after.cursor == before.cursor - 1:
            return _("Undone: %(move)s.", move=names.move(new, before.last_step[0]))
        return _("Now at move %(number)s.", number=after.move_count)
    said = [f"{names.move(old, after.last_step[0])}."]
    if turned := _turned_up(old, new):
        said.append(_("Turned up: %(cards)s.", cards=", ".join(map(names.card, turned))))
    if gone := len(homeward_order(before, after)):
        said.append(names.language.ngettext("%(num)d card went home.", "%(num)d cards went home.", gone))
    return " ".join(said)


def _turned_up(old: Position, new: Position) -> list[Card]:
    turned = [
        card for column, was, now in zip(new.columns, old.hidden, new.hidden, strict=True) for card in column[now:was]
    ]
    if STOCK in old.game.pile_index:
        turned += reversed(old[STOCK][len(new[STOCK]) :])
    return turned

"""The steps on either side of a board, so that the page can show Undo and Redo before the server answers.

A layout says where each card lies, by its serial. It has one part for each pile, in the game's order, with `|` between
them. A part is the number of face-down cards, a colon, and the serials from the bottom up: `1:12,40|0:|0:7`.
Where redeals are counted and there has been one, their number follows as a last part.
"""

from collections.abc import Iterator, Set
from functools import cache
from typing import NamedTuple

from ...promptness import leave_event_loop
from ...rules import DEAL, Card, History, Pile, Position
from ...rules.judge import play_unchecked
from ...rules.notation import moves_of
from ...rules.steps import steps_text
from .changes import moved_cards
from .view_model import serials

STEPS_EACH_WAY = 60


class Trail(NamedTuple):
    # The steps from the deal on, in notation, as far as they may be told.
    steps: str
    # Layouts, each after its cursor and an equals sign. Both texts have spaces between their parts.
    layouts: str


def trail_of(history: History) -> Trail:
    start = history.at(0)
    first = max(0, history.cursor - STEPS_EACH_WAY)
    positions = {0: start.position}
    past = history.at(first)
    for cursor in range(first, history.cursor):
        past = past.at(cursor)
        positions[cursor] = past.position

    last = max(history.cursor, history.restarted_from) + STEPS_EACH_WAY
    if history.restarted_from > STEPS_EACH_WAY:
        # Every step up to where the game was restarted from is looked at.
        leave_event_loop()
    steps_told = history.cursor
    for steps_told, position in enumerate(_positions_ahead(history, last), history.cursor + 1):
        if min(abs(steps_told - history.cursor), abs(steps_told - history.restarted_from)) <= STEPS_EACH_WAY:
            positions[steps_told] = position

    serial_of = serials(history.game, history.deal)

    # A step changes few piles, so most are written only once.
    @cache
    def written(cards: Pile, face_down: int) -> str:
        return f"{face_down}:{','.join([str(serial_of[card]) for card in cards])}"

    def layout(position: Position) -> str:
        piles = position.game.piles.values()
        text = "|".join([written(position.piles[pile.index], position.face_down_in(pile)) for pile in piles])
        return f"{text}|{position.redeals}" if position.redeals else text

    layouts = " ".join(f"{cursor}={layout(position)}" for cursor, position in positions.items())
    return Trail(steps_text(history.steps, steps_told), layouts)


def _positions_ahead(history: History, last: int) -> Iterator[Position]:
    """The positions that Redo leads to, up to the first step that would say something of a card that is face down."""
    position = history.position
    hidden = {
        card
        for pile, cards in zip(position.game.piles.values(), position.piles, strict=True)
        for card in cards[: position.face_down_in(pile)]
    }
    for step in history.steps[history.cursor : last]:
        for move in moves_of([step]):
            after = play_unchecked(position, move)
            if _tells_of(hidden, position, after, is_deal=move == DEAL):
                return
            position = after
        yield position


def _tells_of(hidden: Set[Card], before: Position, after: Position, is_deal: bool) -> bool:
    """A card gives itself away by moving or by taking another. Being dealt or turned up says nothing of its face."""
    if is_deal:
        return before.foundations != after.foundations
    changes = zip(before.piles, after.piles, strict=True)
    landed_on = {old[-1] for old, new in changes if old and len(new) > len(old)}
    return not hidden.isdisjoint(moved_cards(before, after) | landed_on)

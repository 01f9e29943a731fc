"""Which of the cards that were dealt face down a player has seen."""

from functools import reduce
from typing import NamedTuple

from ...rules import Card, History, Move, Position, cards_turned_up
from ...rules.judge import play_unchecked
from ...rules.landmarks import Landmarks
from ...rules.setups import puzzle_of
from ...store.records import Origin
from .attempt import Attempt


def seen_cards(attempt: Attempt) -> tuple[Card, ...]:
    """In the order in which they turned up. Those of moves that were undone are among them."""
    if attempt.seen is not None:
        return attempt.seen
    return seen_along(attempt.history, len(attempt.history.steps))


def cards_known(attempt: Attempt) -> tuple[Card, ...]:
    """The same, but without the steps of a replay that lie ahead, which the player need not have watched."""
    history = attempt.history
    if history.made_up:
        # The player has told all the others, also those that lie face down.
        return tuple(card for card in history.game.pack if card not in history.made_up)
    if attempt.is_draft and attempt.origin is Origin.REPLAY:
        return seen_along(attempt.history, attempt.times.steps)
    return seen_cards(attempt)


def seen_along(history: History, steps: int) -> tuple[Card, ...]:
    """The cards that a history's first steps turn up."""
    if puzzle_of(history.deal):
        # In a puzzle every card can be read.
        return history.game.pack
    return _SEEN.after(history.game, history.deal, history.steps, min(steps, len(history.steps))).cards


def with_turned_up(seen: tuple[Card, ...], before: Position, after: Position) -> tuple[Card, ...]:
    """`seen`, and the cards that one step from `before` to `after` has turned up."""
    turned_up = cards_turned_up(before, after)
    return seen + tuple([card for card in turned_up if card not in seen]) if turned_up else seen


class _Seen(NamedTuple):
    position: Position
    cards: tuple[Card, ...] = ()

    def after(self, move: Move) -> "_Seen":
        position = play_unchecked(self.position, move)
        return _Seen(position, with_turned_up(self.cards, self.position, position))


_SEEN = Landmarks(_Seen, lambda state, moves: reduce(_Seen.after, moves, state))

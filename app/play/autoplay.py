"""Sending safe cards home as part of the move that frees them."""

from dataclasses import replace

from ..rules import HOME, Card, History, deal
from ..rules.history import JOINER, moves_of
from ..rules.judge import play_unchecked, source_pile
from ..rules.safety import safe_moves


def with_safe_moves(history: History) -> History:
    """The history with its last step, which was just played, carried on by every safe move."""
    position, step = history.position, history.steps[-1]
    left_down = _brought_down(history)
    while move := next((each for each in safe_moves(position) if position[each.source][-1] not in left_down), None):
        position, step = play_unchecked(position, move), f"{step}{JOINER}{move}"
    return replace(history, position=position, steps=(*history.steps[:-1], step))


def _brought_down(history: History) -> set[Card]:
    """The cards that the player took back from a foundation and has not sent home again."""
    cards: set[Card] = set()
    if f" {HOME}" not in " ".join(history.steps):
        return cards
    position = deal(history.game, history.deal)
    for move in moves_of(history.steps):
        if move.source[0] == HOME:
            cards.add(position[source_pile(position, move).name][-1])
        elif move.target == HOME:
            cards.discard(position[move.source][-1])
        position = play_unchecked(position, move)
    return cards

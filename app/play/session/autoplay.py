"""Sending safe cards home as part of the move that frees them."""

from dataclasses import replace

from ...rules import HOME, Card, History, Move, PileKind, Position, deal
from ...rules.history import JOINER, moves_of
from ...rules.homeward import line_home
from ...rules.judge import play_unchecked, source_pile
from ...rules.safety import safe_moves
from .unknown_cards import Choices, without_blind_moves


def with_safe_moves(history: History) -> History:
    """The history with its last step, which was just played, carried on by every safe move."""
    taken_back = cards_taken_back(history)

    def choices(position: Position) -> list[Move]:
        return [move for move in safe_moves(position) if position[move.source][-1] not in taken_back]

    return carried_on(history, choices)


def carried_on(history: History, choices: Choices) -> History:
    """The history with its last step carried on by the first of the choices, for as long as there is one."""
    position = history.position
    step = history.steps[-1]
    for move in line_home(position, without_blind_moves(history, choices)):
        position = play_unchecked(position, move)
        step += f"{JOINER}{move}"
    return replace(history, position=position, steps=(*history.steps[:-1], step))


def cards_taken_back(history: History) -> set[Card]:
    """The cards that the player took from a foundation and has not sent home again. They are meant to stay down."""
    cards: set[Card] = set()
    steps = history.steps[: history.cursor]
    # Few games have a step that starts at a foundation, and looking for one in the text spares the others a replay.
    if f" {HOME}" not in " ".join(steps):
        return cards
    position = deal(history.game, history.deal)
    for move in moves_of(steps):
        source = source_pile(position, move)
        if source.kind is PileKind.FOUNDATION:
            cards.add(position[source.name][-1])
        elif move.target == HOME:
            cards.discard(position[source.name][-1])
        position = play_unchecked(position, move)
    return cards

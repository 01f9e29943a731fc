"""Sending safe cards home as part of the move that frees them."""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from ...rules import HOME, Card, History, Move, PileKind, Position
from ...rules.homeward import line_home
from ...rules.judge import play_unchecked, source_pile
from ...rules.landmarks import Landmarks
from ...rules.notation import JOINER
from ...rules.safety import safe_moves
from ...rules.steps import steps_text, with_step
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
    return replace(history, position=position, steps=with_step(history.steps, len(history.steps) - 1, step))


def cards_taken_back(history: History) -> frozenset[Card]:
    """The cards that the player took from a foundation and has not sent home again. They are meant to stay down."""
    # Few games have a step that starts at a foundation, and looking for one in the text spares the others a replay.
    if f" {HOME}" not in steps_text(history.steps, history.cursor):
        return frozenset()
    return _TAKEN_BACK.after(history.game, history.deal, history.steps, history.cursor).cards


class _TakenBack(NamedTuple):
    position: Position
    cards: frozenset[Card] = frozenset()

    def after(self, move: Move) -> "_TakenBack":
        position, cards = self
        source = source_pile(position, move)
        if source.kind is PileKind.FOUNDATION:
            cards |= {position[source.name][-1]}
        elif move.target == HOME:
            cards -= {position[source.name][-1]}
        return _TakenBack(play_unchecked(position, move), cards)


_TAKEN_BACK = Landmarks(_TakenBack, lambda state, moves: reduce(_TakenBack.after, moves, state))

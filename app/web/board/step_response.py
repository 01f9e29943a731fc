"""Answering with one step of a game that is looked through but not played, as in a review or a replay."""

from fastapi import Response

from ...rules import History
from ..addresses import whole_number
from ..http.visit import Visit
from .changes import announcement, moved_cards


def read_cursor(text: str, history: History, default: int) -> int:
    """The step that a request names. One past the end means the end."""
    cursor = whole_number(text)
    return default if cursor is None else min(cursor, len(history.steps))


def step_response(visit: Visit, template: str, history: History, comment: str = "", **context: object) -> Response:
    """`history` stands at the step to show."""
    renderer = visit.renderer
    deck = visit.preferences.deck
    before = history.at(max(history.cursor - 1, 0))
    if history.cursor:
        what_happened = announcement(renderer.names, before, history)
    else:
        what_happened = visit.language.gettext("The starting position.")
    context |= {
        "history": history,
        "game": history.game,
        "deal": history.deal,
        "piles": renderer.board.piles(history, deck),
        "cards": renderer.board.cards(history, moved_cards(before.position, history.position), deck),
        "caption": f"{what_happened} {comment}",
    }
    if visit.wants_fragment:
        return visit.fragment("fragments/step.html", 200, **context)
    return visit.page(template, 200, **context)

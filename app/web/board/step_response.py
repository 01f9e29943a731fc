"""Answering with one step of a game that is looked through but not played, as in a review or a replay."""

from fastapi import Response

from ...rules import History
from ..addresses import whole_number
from ..http.visit import Visit
from ..text.prose import Writer, card_mark, joined
from ..text.story import NO_COMMENT, Comment
from .changes import card_ids, moved_cards, revealed


def read_cursor(text: str, history: History, default: int) -> int:
    """The step that a request names. One past the end means the end."""
    cursor = whole_number(text)
    return default if cursor is None else min(cursor, len(history.steps))


def step_response(
    visit: Visit, template: str, history: History, comment: Comment = NO_COMMENT, **context: object
) -> Response:
    """`history` stands at the step to show."""
    renderer = visit.renderer
    deck = visit.preferences.deck
    before = history.at(max(history.cursor - 1, 0))
    if not comment.headline:
        comment = comment._replace(text=joined(_what_happened(Writer(renderer.names), before, history), comment.text))
    context |= {
        "history": history,
        "game": history.game,
        "deal": history.deal,
        "piles": renderer.board.piles(history, deck),
        "cards": renderer.board.cards(history, moved_cards(before.position, history.position), deck),
        "comment": comment,
        "blocked": card_ids(history, comment.blocked),
    }
    if visit.wants_fragment:
        return visit.fragment("fragments/step.html", 200, **context)
    return visit.page(template, 200, **context)


def _what_happened(writer: Writer, before: History, history: History) -> str:
    if not history.cursor:
        return writer.gettext("The starting position.")
    move = writer.step_label(before.position, history.last_step)
    return joined(f"{move}.", revealed(writer.names, before, history, card_mark))

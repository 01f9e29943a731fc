"""A game to look through step by step, but not to play."""

from fastapi import Response

from ..play.session import Session
from ..rules import History, Status
from .addresses import whole_number
from .board import card_views, pile_views
from .changes import announcement, moved_cards
from .visit import Visit


def read_cursor(text: str, history: History, default: int) -> int:
    cursor = whole_number(text)
    return default if cursor is None else min(cursor, len(history.steps))


def answer_with_step(visit: Visit, template: str, history: History, comment: str = "", **context: object) -> Response:
    """`history` stands at the step to show."""
    views, _ = visit.views, visit.language.gettext
    before = history.at(max(history.cursor - 1, 0))
    what = announcement(views.names, before, history) if history.cursor else _("The cards as they were dealt.")
    context |= {
        "session": Session(history, Status.PLAYING),
        "game": history.game,
        "deal": history.deal,
        "piles": views.piles(history.game, pile_views(history.position)),
        "cards": views.cards(
            card_views(history.position, history.deal, moved_cards(before.position, history.position))
        ),
        "caption": f"{what} {comment}",
    }
    if visit.wants_fragment:
        return visit.html(views.render("fragments/step.html", **context))
    return visit.page(template, 200, **context)

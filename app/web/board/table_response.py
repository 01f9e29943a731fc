"""Answering with the board of a game in play: alone for htmx, and in its page otherwise."""

from fastapi import Response

from ...play.session.refusals import Refusal, StaleRevision
from ...play.session.storage import Outcome
from ...rules import Card, History, can_finish, legal_moves
from ..addresses import table_path
from ..http.visit import Visit
from ..share_links import read_challenge
from ..text.advice import advice_shown
from ..text.refusals import explain, why_stuck
from .changes import announcement, homeward_order, moved_cards
from .view_model import serials


def table_response(visit: Visit, outcome: Outcome, is_daily: bool = False) -> Response:
    visit.preferences = outcome.preferences
    status = _status_for(outcome.refusal)
    board = _board_context(visit, outcome)
    if visit.wants_fragment:
        return visit.fragment("fragments/board.html", status, **board)

    history = outcome.session.history
    query = visit.request.query_params
    return visit.page(
        "pages/table.html",
        status,
        legal_moves=legal_moves(history.position),
        here=table_path(history.game, history.deal),
        is_daily=is_daily,
        query=query,
        challenge=read_challenge(query),
        **board,
    )


def _status_for(refusal: Refusal | None) -> int:
    if refusal is None:
        return 200
    return 409 if isinstance(refusal, StaleRevision) else 422


def _board_context(visit: Visit, outcome: Outcome) -> dict[str, object]:
    renderer = visit.renderer
    names = renderer.names
    session = outcome.session
    history = session.history
    before = outcome.before
    return {
        "session": session,
        "game": history.game,
        "deal": history.deal,
        "offers": _actions_on_offer(history),
        "piles": renderer.board.piles(history),
        "cards": renderer.board.cards(history, _last_moved(before, history)),
        "homeward": _homeward_ids(before, history) if before else "",
        "announcement": announcement(names, before, history) if before else "",
        "refusal": explain(names, history.game, outcome.refusal) if outcome.refusal else "",
        "why_stuck": why_stuck(names, session),
        "advice": advice_shown(names, session, outcome.preferences.always_check),
    }


def _actions_on_offer(history: History) -> list[str]:
    is_offered = {
        "undo": history.can_undo,
        "redo": history.can_redo,
        "restart": history.cursor > 0,
        "finish": can_finish(history.position),
    }
    return [action for action, offered in is_offered.items() if offered]


def _last_moved(before: History | None, history: History) -> set[Card]:
    """The cards to mark: those that the action moved or, if there was none, those of the last step."""
    if before is None:
        before = history.at(max(history.cursor - 1, 0))
    jumped_to_start = history.cursor == 0 and before.cursor > 1
    if jumped_to_start:
        # A restart moves nearly every card, and marking them all would say nothing.
        return set()
    return moved_cards(before.position, history.position)


def _homeward_ids(before: History, history: History) -> str:
    serial_of = serials(history.game, history.deal)
    return " ".join(f"k{serial_of[card]}" for card in homeward_order(before, history))

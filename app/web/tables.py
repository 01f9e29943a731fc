"""Answering with a board: alone for htmx, in its page otherwise."""

from fastapi import Response

from ..play.sessions import Outcome, StaleRevision
from ..rules import Position, Reason, Status, can_finish, legal_moves, why_no_deal
from .addresses import table_path
from .advice import advice_shown
from .board import card_views, pile_views, serials
from .changes import announcement, homeward_order, moved_cards
from .language import N_
from .refusals import explain, rule_for
from .sharing import read_challenge
from .visit import Visit


def answer_with_board(visit: Visit, outcome: Outcome, is_daily: bool = False) -> Response:
    status = 200 if outcome.fault is None else 409 if isinstance(outcome.fault, StaleRevision) else 422
    visit.preferences = outcome.preferences
    context = _board_context(visit, outcome)
    if visit.wants_fragment:
        return visit.html(visit.views.render("fragments/board.html", **context), status)
    history = outcome.session.history
    query = visit.request.query_params
    here = table_path(history.game, history.deal)
    return visit.page(
        "pages/table.html",
        status,
        legal_moves=legal_moves(history.position),
        here=here,
        is_daily=is_daily,
        caveats=query,
        challenge=read_challenge(query),
        **context,
    )


def _board_context(visit: Visit, outcome: Outcome) -> dict[str, object]:
    session, before, views = outcome.session, outcome.before, visit.views
    history = session.history
    game, position = history.game, history.position
    previous = before or (history.at(history.cursor - 1) if history.cursor else history)
    moved = moved_cards(previous.position, position) if history.cursor or previous.cursor == 1 else set()
    offers = {
        "undo": history.can_undo,
        "redo": history.can_redo,
        "restart": history.cursor,
        "finish": can_finish(position),
    }
    serial_of = serials(game, history.deal)
    return {
        "session": session,
        "game": game,
        "deal": history.deal,
        "offers": [action for action, offered in offers.items() if offered],
        "piles": views.piles(game, pile_views(position)),
        "cards": views.cards(card_views(position, history.deal, moved)),
        "homeward": " ".join(f"k{serial_of[card]}" for card in homeward_order(before, history)) if before else "",
        "refusal": explain(views.names, game, outcome.fault) if outcome.fault else "",
        "announcement": announcement(views.names, before, history) if before else "",
        "why_stuck": visit.language.gettext(why)
        if session.status is Status.STUCK and (why := _why_stuck(position))
        else "",
        "advice": advice_shown(views.names, session, outcome.preferences.always_check),
    }


def _why_stuck(position: Position) -> str:
    if why_no_deal(position) is Reason.TOO_FEW_TO_DEAL:
        return rule_for(position.game, Reason.TOO_FEW_TO_DEAL)
    return N_("There are still moves, but none of them leads anywhere.") if legal_moves(position) else ""

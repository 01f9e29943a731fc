"""Answering with the board of a game in play: alone for htmx, and in its page otherwise."""

from asyncio import to_thread
from contextlib import suppress

from fastapi import Response

from ...play.player.logbook import StreakAtStake
from ...play.session.actions import allows_autoplay
from ...play.session.attempt import Attempt
from ...play.session.autoplay import cards_taken_back
from ...play.session.refusals import Overtaken, Refusal, StaleRevision
from ...play.session.results import is_finishable
from ...play.session.storage import Outcome
from ...promptness import promptly
from ...rules import Card, History, Status, legal_moves
from ...rules.setups import Setup, puzzle_of
from ...store import StoreUnavailable
from ...store.records import Result
from ..addresses import table_path
from ..challenge_memory import challenge_at_table, remember_challenge
from ..http.visit import Visit
from ..text.advice import advice_shown
from ..text.refusals import explain, why_stuck
from .changes import announcement, card_id, card_ids, moved_cards
from .setup_panels import setup_context
from .trail import trail_of
from .win_panel import win_panel_context


async def table_response(visit: Visit, outcome: Outcome, with_trail: bool = True, **about_deal: object) -> Response:
    """`about_deal` is what the page says of the deal itself. The page of a refused action goes without it."""
    visit.preferences = outcome.preferences
    status = _status_for(outcome.refusal)
    board = await promptly(_board_context, visit, outcome, with_trail)
    board["at_stake"] = await _streak_at_stake(visit, outcome)
    attempt = outcome.session.attempt
    if isinstance(attempt.history.deal, Setup):
        board |= await promptly(setup_context, visit.renderer.names, attempt.history)
        board["puzzles_solved"] = await _puzzles_solved(visit, outcome)
    if attempt.status is Status.WON:
        board |= await win_panel_context(visit, outcome)
    # An ordinary move's board says nothing of a challenge, so it does not pay for reading one.
    is_ordinary = visit.wants_fragment and attempt.status is Status.PLAYING
    challenge = None if is_ordinary else challenge_at_table(visit, attempt)
    board["challenge"] = challenge
    if visit.wants_fragment:
        return visit.fragment("fragments/board.html", status, **board)

    history = attempt.history
    response = visit.page(
        "pages/table.html",
        status,
        legal_moves=[] if history.cards_to_name else legal_moves(history.position),
        here=table_path(history.game, history.deal),
        query=visit.request.query_params,
        **about_deal,
        **board,
    )
    if challenge:
        remember_challenge(visit, response, challenge, attempt)
    return response


async def _streak_at_stake(visit: Visit, outcome: Outcome) -> StreakAtStake | None:
    """It is looked up only before a move that would take the deal up, so the moves after that do not pay for it."""
    session = outcome.session
    if not session.next_move_leaves_others or session.status is Status.WON or outcome.preferences.hide_statistics:
        return None
    # The board must be shown even so, since its move may have been stored.
    with suppress(StoreUnavailable):
        return await promptly(visit.site.logbook.streak_at_stake, visit.browser, outcome.key.deal_key)
    return None


async def _puzzles_solved(visit: Visit, outcome: Outcome) -> int:
    """It is told only as one is solved."""
    ruling = outcome.session.notes.ruling
    if ruling and ruling.is_just_solved and not outcome.preferences.hide_statistics:
        with suppress(StoreUnavailable):
            return sum((await to_thread(visit.site.puzzle_record.solved_by_game, visit.browser)).values())
    return 0


def _status_for(refusal: Refusal | None) -> int:
    if refusal is None:
        return 200
    return 409 if isinstance(refusal, StaleRevision) else 422


def _board_context(visit: Visit, outcome: Outcome, with_trail: bool) -> dict[str, object]:
    renderer = visit.renderer
    names = renderer.names
    session = outcome.session
    history = session.history
    before = outcome.before
    plays_by_itself = outcome.preferences.autoplay and allows_autoplay(session)
    advice = advice_shown(names, session, outcome.preferences.always_check)
    is_puzzle = puzzle_of(history.deal) is not None
    marked = history.cards_to_name[0] if history.cards_to_name else advice and advice.marked
    return {
        "session": session,
        "preferences": outcome.preferences,
        "history": history,
        "game": history.game,
        "deal": history.deal,
        "offers": _actions_on_offer(session.attempt),
        "piles": renderer.board.piles(history, outcome.preferences.deck),
        "cards": renderer.board.cards(history, _last_moved(before, history), outcome.preferences.deck, is_puzzle),
        "trail": trail_of(history) if with_trail else None,
        "kept_down": card_ids(history, cards_taken_back(history)) if plays_by_itself else None,
        "kept_aside": outcome.refusal.kept_as if isinstance(outcome.refusal, Overtaken) else "",
        "announcement": announcement(names, before, history) if before else "",
        "refusal": explain(names, history.game, outcome.refusal) if outcome.refusal else "",
        "why_stuck": why_stuck(names, session),
        "advice": advice,
        "marked": _marked_id(history, marked) if marked else "",
        "puzzle": None,
        "question": None,
        "just_named": "",
    }


def _actions_on_offer(attempt: Attempt) -> list[str]:
    history = attempt.history
    # An open attempt would have had another result if it could be finished, which spares most moves the test.
    can_be_finished = (attempt.carried or attempt.result is not Result.OPEN) and is_finishable(history)
    is_offered = {
        "undo": history.can_undo,
        "redo": history.can_redo,
        "restart": history.cursor > 0,
        "finish": can_be_finished,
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


def _marked_id(history: History, marked: Card | str) -> str:
    return card_id(history, marked) if isinstance(marked, Card) else f"p{marked}"

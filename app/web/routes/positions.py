"""Sharing the position of a table or of a review, as a link or as text."""

from asyncio import to_thread
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from ...play.session.actions import AcceptHelp
from ...play.session.attempt import Attempt
from ...play.session.seen import cards_known
from ...rules import History, Position, View
from ...rules.boards import write_board
from ...rules.setup_codes import setup_from
from ...rules.setups import puzzle_of
from ...rules.view import has_one_layout
from ..addresses import whole_number
from ..board.step_response import read_cursor
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.refusals import NAME_IT_FIRST

router = APIRouter()


@router.get("/position/{game}/{deal}")
async def share_position(
    request: Request, game: str, deal: str, attempt: str = "", cursor: str = "", hidden: str = ""
) -> Response:
    visit = Visit(request)
    loaded, named = await visit.load_attempt(game, deal, attempt)
    shown = named if attempt else loaded.session.attempt
    history = await to_thread(shown.history.at, read_cursor(cursor, shown.history, default=shown.history.cursor))
    if history.position.won:
        raise RequestError(422, N_("This game is already won, so there is nothing to play."))
    if history.cards_to_name:
        raise RequestError(422, NAME_IT_FIRST)

    view = await to_thread(_as_the_player_knows_it, shown, history)
    has_secrets = not has_one_layout(view) and not history.made_up
    is_free = bool(loaded.session.facts.helped) or await to_thread(visit.site.sessions.has_won, loaded.key)
    tells_secrets = has_secrets and is_free and bool(hidden)
    cards: View | Position = history.position if tells_secrets or has_one_layout(view) else view
    return visit.page(
        "pages/position.html",
        game=history.game,
        deal=history.deal,
        setup=setup_from(cards),
        text=write_board(cards),
        has_secrets=has_secrets,
        tells_secrets=tells_secrets,
        counts_as_help=not is_free,
        fields={"attempt": attempt, "cursor": history.cursor},
    )


def _as_the_player_knows_it(attempt: Attempt, history: History) -> View:
    # Only a puzzle's own table tells its face-down cards unasked.
    return View.of(history.position, () if puzzle_of(history.deal) else cards_known(attempt))


@router.post("/position/{game}/{deal}")
async def accept_hidden_cards(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    form = await visit.form()
    await visit.admit_if_new()
    attempt_id = form.get("attempt", "")
    loaded, _ = await visit.load_attempt(game, deal, attempt_id)
    if not await to_thread(visit.site.sessions.has_won, loaded.key):
        await to_thread(visit.site.sessions.perform_on, loaded, AcceptHelp())
    fields = {"attempt": attempt_id, "cursor": whole_number(form.get("cursor", "")), "hidden": "yes"}
    query = urlencode({name: value for name, value in fields.items() if value not in ("", None)})
    return visit.redirect(f"/position/{loaded.key.game.id}/{loaded.key.deal}?{query}")

"""Looking back over one's own attempt."""

from asyncio import to_thread
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from ...play.session.actions import AcceptVerdicts
from ...play.session.attempt import Attempt
from ...play.session.storage import Outcome
from ..addresses import table_path
from ..board.step_response import read_cursor, step_response
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.advice import review_comment
from ..text.language import N_

router = APIRouter()


@router.get("/review/{game}/{deal}")
async def review(request: Request, game: str, deal: str, attempt: str = "", at: str = "") -> Response:
    visit = Visit(request)
    loaded, shown = await visit.load_attempt(game, deal, attempt)
    history = shown.history
    if not history.steps and shown.is_win:
        raise RequestError(404, N_("This deal was won, but the winning moves are not available."))
    if not history.steps:
        return visit.redirect(table_path(history.game, history.deal) + "?unplayed")

    assessment = None
    first_shown = history.cursor
    # Verdicts on a win need no search, and a search is made only for someone who will read it.
    if shown.is_win or (visit.is_person and await _is_told_verdicts(visit, loaded, shown)):
        # Only opening the review is counted, since the steps that follow are answered from that search.
        if not at:
            visit.count_search()
        assessment = await visit.site.coach.review(shown)
        # A won game has no line left to show, and opens at its start.
        first_shown = assessment.last_winnable if assessment.line else 0

    step = history.at(read_cursor(at, history, default=first_shown))
    comment = review_comment(visit.renderer.names, step, assessment) if assessment else ""
    return step_response(visit, "pages/review.html", step, comment, assessment=assessment, attempt=shown)


async def _is_told_verdicts(visit: Visit, loaded: Outcome, attempt: Attempt) -> bool:
    """Verdicts are help, except on an attempt that has been set aside in a deal that is won."""
    if loaded.session.facts.reviewed:
        return True
    return attempt is not loaded.session.latest and await to_thread(visit.site.sessions.has_won, loaded.key)


@router.post("/review/{game}/{deal}")
async def accept_verdicts(request: Request, game: str, deal: str) -> Response:
    """The help is stored before any search, so that it counts whatever is played meanwhile."""
    visit = Visit(request)
    form = await visit.form()
    loaded, shown = await visit.load_attempt(game, deal, form.get("attempt", ""))
    if shown.history.steps and not shown.is_win:
        await to_thread(visit.site.sessions.perform_on, loaded, AcceptVerdicts())
    query = f"?{urlencode({'attempt': shown.id})}" if shown.id else ""
    return visit.redirect(f"/review/{loaded.key.game.id}/{loaded.key.deal}{query}")

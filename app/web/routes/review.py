"""Looking back over one's own game."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ..addresses import table_path
from ..board.step_response import read_cursor, step_response
from ..http.visit import Visit
from ..text.advice import review_comment

router = APIRouter()


@router.get("/review/{game}/{deal}")
async def review(request: Request, game: str, deal: str, at: str = "") -> Response:
    visit = Visit(request)
    key = visit.session_key(game, deal)
    loaded = await to_thread(visit.site.sessions.load, key)
    visit.preferences = loaded.preferences
    session = loaded.session
    if not session.history.steps:
        return visit.redirect(table_path(key.game, key.deal) + "?unplayed")

    # Only opening the review is counted, since the steps that follow are answered from that search.
    if not at:
        visit.count_search()
    assessment = await visit.site.coach.review(loaded)

    # A won game has no line left to show, and opens at its start.
    first_shown = assessment.last_winnable if assessment.line else 0
    step = session.history.at(read_cursor(at, session.history, default=first_shown))
    comment = review_comment(visit.renderer.names, step, assessment)
    return step_response(visit, "pages/review.html", step, comment, assessment=assessment, revision=session.revision)

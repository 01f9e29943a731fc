"""Looking back over one's own game."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...solver import Verdict
from ..addresses import read_deal, read_game, table_path
from ..advice import where_lost
from ..language import N_
from ..viewer import answer_with_step, read_cursor
from ..visit import Visit

router = APIRouter()

_VERDICTS = {
    Verdict.WINNABLE: N_("The game could be won from here."),
    Verdict.UNWINNABLE: N_("The game could not be won from here."),
    Verdict.UNKNOWN: N_("This position is undecided."),
}


@router.get("/review/{game}/{deal}")
async def review(request: Request, game: str, deal: str, at: str = "") -> Response:
    visit = Visit(request)
    chosen, number = read_game(visit.site.games, game), read_deal(deal)
    outcome = await to_thread(visit.site.sessions.open, visit.browser, chosen, number)
    visit.preferences, history = outcome.preferences, outcome.session.history
    if not history.steps:
        return visit.redirect(table_path(chosen, number) + "?unplayed")
    # The steps that follow are answered from the first one's search.
    if not at:
        visit.count_search()
    found = await visit.site.coach.review(visit.browser, outcome)
    history = history.at(read_cursor(at, history, default=max(found.last_winnable, 0) if found.line else 0))
    comment = visit.language.gettext(_VERDICTS[found.verdict_at(history.cursor)])
    if history.cursor == found.last_winnable and history.can_redo:
        comment = where_lost(visit.views.names, history, found.first_lost, found.line[0])[0]
    return answer_with_step(
        visit, "pages/review.html", history, comment, assessment=found, revision=outcome.session.revision
    )

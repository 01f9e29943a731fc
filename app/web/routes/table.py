"""Getting to a table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from ...play.deals.grades import DealKind
from ...play.deals.stored_grades import Deal
from ...promptness import promptly
from ...rules.setups import Setup
from ..addresses import read_deal, read_game, read_kind, table_path
from ..board.table_response import table_response
from ..grades import grades_to_show
from ..http.visit import Visit
from ..lesson_offer import is_lesson_due, remember_offer

router = APIRouter()

# Grading gives way to every other search, so on a busy server it may take long.
SECONDS_TO_WAIT_FOR_A_GRADE = 10


@router.get("/play/{game}")
@router.get("/play/{game}/")
async def new_deal(request: Request, game: str, kind: str = "") -> Response:
    visit = await Visit.with_preferences(request)
    chosen = read_game(visit.site.games, game)
    wanted = read_kind(kind) if kind else visit.preferences.deal_kind
    number, found, score = await visit.site.dealer.new_deal(chosen, DealKind.ANY if visit.is_robot else wanted)
    if score is not None and visit.is_person:
        await visit.site.grades.remember(Deal(chosen, number), score)
    return visit.redirect(table_path(chosen, number) + _caveat(wanted, found), 302)


def _caveat(wanted: DealKind, found: DealKind) -> str:
    """The query that makes the table say that the deal is less than was asked for."""
    if found is wanted:
        return ""
    return "?unproven" if found is DealKind.ANY else "?ungraded"


@router.get("/play/{game}/{deal:path}")
async def table(request: Request, game: str, deal: str) -> Response:
    visit = Visit(request)
    key = visit.session_key(game, deal)
    is_plain_address = game == key.game.id and deal == str(key.deal)
    if not is_plain_address:
        return visit.redirect(table_path(key.game, key.deal), 301)
    outcome = await visit.site.sessions.load_promptly(key)
    if visit.wants_fragment or isinstance(key.deal, Setup):
        return await table_response(visit, outcome)
    if visit.is_person:
        visit.site.dealer.keep_ready(key.game, outcome.preferences.deal_kind)
    day = await promptly(visit.site.daily_deals.day_of, key.game, key.deal)
    this_deal = Deal(key.game, key.deal)
    grades = await grades_to_show(visit, [this_deal])
    offers_lesson = await is_lesson_due(visit, outcome.session)
    response = await table_response(
        visit, outcome, day=day, today=visit.today, grade=grades.get(this_deal), offers_lesson=offers_lesson
    )
    if offers_lesson:
        remember_offer(visit, response, key.game)
    return response


@router.get("/grade/{game}/{deal}")
async def late_grade(request: Request, game: str, deal: str) -> Response:
    """A table that was sent without its grade asks for it here. This starts no search, since the table did."""
    visit = await Visit.with_preferences(request)
    this_deal = Deal(read_game(visit.site.games, game), read_deal(deal))
    await visit.site.grades.wait_for(this_deal, SECONDS_TO_WAIT_FOR_A_GRADE)
    grades = await visit.site.grades.known([this_deal])
    # Not `visit.fragment`, whose cookies and compression would be several times the size of this one word.
    markup = visit.renderer.render("fragments/grade.html", grade=grades.get(this_deal))
    return HTMLResponse(markup, headers={"cache-control": "no-store"})

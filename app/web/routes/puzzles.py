"""Getting to a puzzle. Its table is like any other's."""

from asyncio import to_thread

from fastapi import APIRouter, Request, Response

from ...rules import Game
from ...rules.setups import Setup
from ..addresses import read_day, read_game, table_path
from ..http.errors import RequestError
from ..http.visit import Visit
from ..text.language import N_
from ..text.notices import Done, Notice

router = APIRouter()


@router.get("/puzzles")
async def puzzles(request: Request) -> Response:
    visit = await Visit.with_preferences(request)
    site = visit.site
    solved = await to_thread(site.puzzle_record.solved_by_game, visit.browser)
    solved_today = await to_thread(site.puzzle_record.games_solved_on, visit.browser, visit.today.isoformat())
    own_games = await to_thread(site.daily_record.own_games, visit.browser)
    return visit.page(
        "pages/puzzles.html",
        solved=solved,
        solved_today=solved_today,
        today=visit.today,
        own_games=own_games or list(site.games.values())[:1],
    )


@router.get("/puzzle/{game}")
@router.get("/puzzle/{game}/")
async def new_puzzle(request: Request, game: str) -> Response:
    visit = Visit(request)
    chosen = read_game(visit.site.games, game)
    if not visit.is_person:
        return visit.redirect("/puzzles", 302)
    if own := await visit.site.own_puzzles.take_due(visit.browser, chosen):
        return _to_table(visit, chosen, own, Notice(Done.OWN_PUZZLE))
    return _to_table(visit, chosen, await visit.site.puzzles.take(chosen))


@router.get("/puzzle/{game}/{day}")
async def puzzle_of_the_day(request: Request, game: str, day: str) -> Response:
    visit = Visit(request)
    chosen = read_game(visit.site.games, game)
    wanted = visit.today if day.rstrip(".") == "today" else read_day(day)
    if not visit.is_person:
        return visit.redirect("/puzzles", 302)
    notice = Notice(Done.TODAYS_PUZZLE) if wanted == visit.today else None
    return _to_table(visit, chosen, await visit.site.puzzles.of_the_day(chosen, wanted), notice)


def _to_table(visit: Visit, game: Game, puzzle: Setup | None, notice: Notice | None = None) -> Response:
    if puzzle is None:
        raise RequestError(503, N_("No puzzle was found in time. The search goes on, so try again in a moment."))
    return visit.redirect(table_path(game, puzzle), 302, notice)
